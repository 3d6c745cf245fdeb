"""Writing a script without its comments, spare spaces and spare punctuation."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from .scopes import parse, text_of

_END_OF_STATEMENT = "\n"  # No token of a script is a line break.
_ENDED_BY_SEMICOLON = {
    *("expression_statement", "lexical_declaration", "field_definition", "do_statement"),
    *("return_statement", "throw_statement", "break_statement", "continue_statement", "debugger_statement"),
}
_BINDING_TIGHTER_THAN_NOT = {
    "member_expression",
    "subscript_expression",
    "call_expression",
    "binary_expression",
}
# The last character of a token and the first of the next, where they would be read as one.
_RUN_TOGETHER = re.compile(r"[\w$/][\w$]|\+\+|--|//|<!|\d\.")


def compact(script: str) -> str:
    """The script is one that `bundle` made: it has no import, export or `var`."""
    return _written(parse(script.encode()))


def _written(node: Node) -> str:
    pieces = []
    for token, following in pairwise([*_tokens(node), " "]):
        if token == _END_OF_STATEMENT:
            pieces.append("" if following == "}" else ";")
        elif token != "," or following not in ("}", ")"):
            pieces.append(f"{token} " if _RUN_TOGETHER.match(token[-1] + following[0]) else token)
    return "".join(pieces)


def _is_lone_name(parameters: Node) -> bool:
    """An arrow function's only parameter needs no brackets."""
    arrow = parameters.parent is not None and parameters.parent.type == "arrow_function"
    return arrow and [child.type for child in parameters.named_children] == ["identifier"]


def _statements(block: Node) -> Iterator[str]:
    """Declarations that follow each other share one `let`."""
    children = [child for child in block.children if child.type != "comment"]
    declares = [False, *(child.type == "lexical_declaration" for child in children), False]
    for place, child in enumerate(children):
        before, now, after = declares[place : place + 3]
        tokens = list(_tokens(child))
        if now and after:
            tokens[-1] = ","
        yield from tokens[1:] if before and now else tokens


def _tokens(node: Node) -> Iterator[str]:
    kind = node.type
    if kind == "template_string":
        yield "".join(
            _written(part) if part.type == "template_substitution" else text_of(part)
            for part in node.children
        )
    elif kind in _ENDED_BY_SEMICOLON:
        yield from (token for child in node.children if child.type != ";" for token in _tokens(child))
        yield _END_OF_STATEMENT
    elif kind == "formal_parameters" and _is_lone_name(node):
        yield text_of(node.named_children[0])
    elif kind == "const":
        yield "let"  # The type checker has seen that nothing assigns to it.
    elif kind in ("true", "false") and node.parent and node.parent.type not in _BINDING_TIGHTER_THAN_NOT:
        yield "!0" if kind == "true" else "!1"
    elif kind in ("program", "statement_block"):
        yield from _statements(node)
    elif node.children and kind not in ("string", "regex"):
        yield from (token for child in node.children for token in _tokens(child))
    elif kind != "comment":
        yield text_of(node)
