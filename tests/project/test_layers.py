"""Who may import whom, as docs/architecture.md has it."""

import ast
import sys
from importlib.util import resolve_name

import pytest
from django.conf import settings


def imports(folder, root=settings.BASE_DIR):
    """The full name of everything that a folder's modules import."""
    for path in (root / folder).rglob("*.py"):
        package = ".".join(path.relative_to(root).parent.parts)
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                yield from (f"{module}.{alias.name}" for alias in node.names)


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def foreign_to_the_engine(root):
    allowed = ("scoring.engine", *sys.stdlib_module_names)
    return [name for name in imports("scoring/engine", root) if not within(name, allowed)]


def test_the_engine_is_pure_python():
    assert foreign_to_the_engine(settings.BASE_DIR) == []


@pytest.mark.parametrize(
    ("module", "line", "found"),
    [
        ("hand.py", "from ..keys import new_key", "scoring.keys.new_key"),
        ("__init__.py", "from .. import keys", "scoring.keys"),
        ("games/scopa.py", "from ...engine_room import fuel", "scoring.engine_room.fuel"),
        ("hand.py", "import django.db", "django.db"),
    ],
)
def test_an_import_from_outside_the_engine_would_be_seen(tmp_path, module, line, found):
    path = tmp_path / "scoring/engine" / module
    path.parent.mkdir(parents=True)
    path.write_text(f"import math\nfrom . import cards\n{line}\n")
    assert foreign_to_the_engine(tmp_path) == [found]


@pytest.mark.parametrize(
    ("app", "allowed"),
    [
        ("scoring", ("scoring",)),
        ("rules", ("rules", "scoring.caches", "scoring.engine", "scoring.words", "scoring.wording")),
    ],
)
def test_an_app_imports_only_what_lies_below_it(app, allowed):
    ours = [name for name in imports(app) if within(name, ("marquoir", "scoring", "rules"))]
    assert ours
    assert [name for name in ours if not within(name, allowed)] == []
