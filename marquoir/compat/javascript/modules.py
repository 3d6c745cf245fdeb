"""Reading one module for the bundler: its code, its imports and its names."""

from dataclasses import dataclass
from functools import lru_cache

from tree_sitter import Node

from .scopes import FUNCTIONS, free_names, own_names, parse, text_of


@dataclass(frozen=True)
class Source:
    """A file as the bundler sees it. Its text holds no import or export."""

    text: str
    imports: tuple[str, ...]
    declares: frozenset[str] = frozenset()
    globals_used: frozenset[str] = frozenset()


@lru_cache(maxsize=256)
def read_script(text: str) -> Source:
    """Raises ValueError for a module that cannot share a scope with any other."""
    program = parse(text.encode())
    _check(program, in_function=False)
    statements, paths, imported = [], [], set()
    for node in _parts(program):
        if node.type == "import_statement":
            paths.append(_imported_path(node))
            imported |= free_names(node)
        elif statement := _without_export(node):
            code = text_of(statement)
            # Without its semicolon, a file's last statement could run on into the next file.
            statements.append(f"{code}\n" if statement.children[-1].type == ";" else f"{code}\n;\n")
    globals_used = frozenset(free_names(program) - imported)
    return Source("".join(statements), tuple(paths), frozenset(own_names(program)), globals_used)


def _parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _refusal(node: Node, fault: str) -> ValueError:
    return ValueError(f"line {node.start_point[0] + 1} {fault}")


def _check(node: Node, in_function: bool) -> None:
    kind = node.type
    if node.is_error or node.is_missing:
        raise _refusal(node, "has a syntax error")
    if kind in ("import_specifier", "export_specifier") and node.child_by_field_name("alias"):
        raise _refusal(node, "renames an import or an export")
    if (kind == "import" and node.is_named) or (kind == "meta_property" and text_of(node) != "new.target"):
        raise _refusal(node, "uses import() or import.meta, which depend on the file's address")
    if kind == "await" and not in_function:
        raise _refusal(node, "uses await outside a function")
    if kind == "var":
        raise _refusal(node, "uses var, where let or const is needed")
    for child in node.children:
        _check(child, in_function or kind in FUNCTIONS)


def _imported_path(statement: Node) -> str:
    *clauses, source = _parts(statement)
    forms = [part.type for clause in clauses for part in _parts(clause)]
    path = text_of(source)[1:-1]
    if source.type != "string" or forms not in ([], ["named_imports"]):
        raise _refusal(statement, 'is not of the form import { name } from "./file.js"')
    if not path.startswith(("./", "../")):
        raise _refusal(statement, "imports by a path that is not relative")
    return path


def _without_export(statement: Node) -> Node | None:
    """What is left to run: nothing, of `export { name }`."""
    if statement.type != "export_statement":
        return statement
    if any(child.type in ("default", "from") for child in statement.children):
        raise _refusal(statement, "exports a default, or another file's names")
    return statement.child_by_field_name("declaration")
