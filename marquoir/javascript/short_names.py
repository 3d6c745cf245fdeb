"""Giving every variable of a joined script a short name. Properties and globals keep theirs.

Nothing else is rewritten, and no new name hides another, so the script cannot change its meaning. Functions
all start from the same letters, which makes them look alike and compress well.
"""

from collections.abc import Iterator, Mapping
from itertools import count, islice
from string import ascii_letters, ascii_lowercase, ascii_uppercase

from tree_sitter import Node

from .scopes import NAMES, SHORTHANDS, free_names, outer_part, own_names, parse, text_of


def _local_names() -> Iterator[str]:
    """a to z, then a1 to z1, and so on."""
    return (f"{letter}{turn or ''}" for turn in count() for letter in ascii_lowercase)


def _top_level_names() -> Iterator[str]:
    """A to Z, then Aa to ZZ, then with a number. No keyword or local name starts with a capital."""
    yield from ascii_uppercase
    for turn in count():
        yield from (f"{first}{second}{turn or ''}" for first in ascii_uppercase for second in ascii_letters)


def shorten_names(script: str) -> str:
    """The script is one that `bundle` made: it has no import, export or `var`."""
    code = script.encode()
    program = parse(code)
    globals_used = free_names(program)

    def renamed(node: Node, around: Mapping[str, str], locals_taken: int) -> Iterator[tuple[Node, str]]:
        if node.type in NAMES:
            name = text_of(node)
            if name in around:
                yield node, f"{name}:{around[name]}" if node.type in SHORTHANDS else around[name]
            return
        inside = around
        if names := own_names(node):
            series = _top_level_names() if node == program else _local_names()
            unused = islice((name for name in series if name not in globals_used), locals_taken, None)
            inside = {**around, **dict(zip(names, unused, strict=False))}
            locals_taken += 0 if node == program else len(names)
        outer = outer_part(node)
        for child in node.named_children:
            yield from renamed(child, around if child == outer else inside, locals_taken)

    pieces, done = [], 0
    for node, name in renamed(program, {}, 0):
        pieces += [code[done : node.start_byte].decode(), name]
        done = node.end_byte
    return "".join(pieces) + code[done:].decode()
