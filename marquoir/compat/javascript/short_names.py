"""Giving every variable of a joined script a short name. Public properties and globals keep theirs.

Nothing else is rewritten, and no new name hides one that is used there, so the script cannot change its
meaning. Functions all start from the same letters, which makes them look alike and compress well.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count
from string import ascii_letters, ascii_uppercase

from tree_sitter import Node

from .scopes import NAMES, SHORTHANDS, free_names, outer_part, own_names, parse, text_of

LETTERS = "etnrsioaclduhpmfgbvywkxjqz"
"""The commonest in the rest of a script come first."""


def _local_names() -> Iterator[str]:
    """The letters, then each with 1, and so on."""
    return (f"{letter}{turn or ''}" for turn in count() for letter in LETTERS)


def _top_level_names() -> Iterator[str]:
    """A to Z, then Aa to ZZ, then with a number. No keyword or local name starts with a capital."""
    yield from ascii_uppercase
    for turn in count():
        yield from (f"{first}{second}{turn or ''}" for first in ascii_uppercase for second in ascii_letters)


def _uses(node: Node) -> Iterator[str]:
    if node.type in NAMES:
        yield text_of(node)
    for child in node.named_children:
        yield from _uses(child)


def shorten_names(script: str) -> str:
    """The script is one that `bundle` made: it has no import, export or `var`."""
    code = script.encode()
    program = parse(code)
    globals_used = free_names(program)
    private: defaultdict[str, str] = defaultdict(_local_names().__next__)

    def renamed(node: Node, around: Mapping[str, str]) -> Iterator[tuple[Node, str]]:
        if node.type == "private_property_identifier":
            yield node, f"#{private[text_of(node)]}"
        if node.type in NAMES:
            name = text_of(node)
            if name in around:
                yield node, f"{name}:{around[name]}" if node.type in SHORTHANDS else around[name]
            return
        inside = around
        if names := list(own_names(node)):
            uses = Counter(_uses(node))
            # A function's body may not declare a parameter's name again, even one that it never uses.
            nearby = Counter(_uses(node.parent)) if node.parent and node.type == "statement_block" else uses
            taken = {around[name] for name in nearby if name in around} | set(globals_used)
            if node == program:
                common = sorted(names, key=lambda name: -uses[name])[: len(ascii_uppercase)]
                names.sort(key=lambda name: name not in common)
            series = _top_level_names() if node == program else _local_names()
            inside = {
                **around,
                **dict(zip(names, (name for name in series if name not in taken), strict=False)),
            }
        outer = outer_part(node)
        for child in node.named_children:
            yield from renamed(child, around if child == outer else inside)

    pieces, done = [], 0
    for node, name in renamed(program, {}):
        pieces += [code[done : node.start_byte].decode(), name]
        done = node.end_byte
    return "".join(pieces) + code[done:].decode()
