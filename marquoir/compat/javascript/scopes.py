"""Which names a script declares, and where each is known. `var`, which ignores blocks, is not followed."""

from collections.abc import Iterator

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

SHORTHANDS = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
NAMES = {"identifier", *SHORTHANDS}
_FUNCTION_DECLARATIONS = {"function_declaration", "generator_function_declaration"}
_SELF_NAMED = {"function_expression", "generator_function", "class"}
FUNCTIONS = {
    *_FUNCTION_DECLARATIONS,
    *("function_expression", "generator_function", "arrow_function", "method_definition"),
}
# The field that holds what a node declares, for each kind of node that has one.
_DECLARING_FIELD = {
    **dict.fromkeys((*_FUNCTION_DECLARATIONS, "class_declaration", "variable_declarator"), "name"),
    "export_statement": "declaration",
    "pair_pattern": "value",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
}
_DECLARING_LISTS = {
    *("lexical_declaration", "formal_parameters", "switch_case", "switch_default"),
    *("object_pattern", "array_pattern", "rest_pattern"),
}


def parse(code: bytes) -> Node:
    return Parser(Language(tree_sitter_javascript.language())).parse(code).root_node


def text_of(node: Node) -> str:
    return (node.text or b"").decode()


def _declared(node: Node) -> Iterator[str]:
    """The names that a statement, a pattern or a list of parameters brings into its scope."""
    if node.type in NAMES:
        yield text_of(node)
    elif node.type in _DECLARING_LISTS:
        value = node.child_by_field_name("value")  # What a `case` compares with.
        yield from (name for child in node.named_children if child != value for name in _declared(child))
    elif node.type in _DECLARING_FIELD and (part := node.child_by_field_name(_DECLARING_FIELD[node.type])):
        yield from _declared(part)


def own_names(node: Node) -> list[str]:
    """The names that are known only inside a node, in the order of their declarations."""
    kind = node.type
    if kind in ("program", "statement_block", "switch_body"):
        return [name for child in node.named_children for name in _declared(child)]
    if kind in _SELF_NAMED:
        fields = ["name", "parameters"]
    elif kind in FUNCTIONS or kind == "catch_clause":
        fields = ["parameter", "parameters"]
    elif kind == "for_in_statement" and node.child_by_field_name("kind"):
        fields = ["left"]
    elif kind == "for_statement" and node.named_children[0].type == "lexical_declaration":
        fields = ["initializer"]
    else:
        return []
    return [name for field in fields if (part := node.child_by_field_name(field)) for name in _declared(part)]


def outer_part(node: Node) -> Node | None:
    """The name of a declared function or a method stands inside its node, but outside its scope."""
    outside = node.type in _FUNCTION_DECLARATIONS or node.type == "method_definition"
    return node.child_by_field_name("name") if outside else None


def free_names(node: Node) -> set[str]:
    """The names that a node takes from the scopes around it."""
    if node.type in NAMES:
        return {text_of(node)}
    outer = outer_part(node)
    inside = {name for child in node.named_children if child != outer for name in free_names(child)}
    return inside.difference(own_names(node)) | (free_names(outer) if outer else set())
