"""Who may import whom, as docs/architecture.md has it."""

import ast
import sys

import pytest
from django.conf import settings


def imports(folder):
    for path in (settings.BASE_DIR / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_the_engine_is_pure_python():
    assert {name.partition(".")[0] for name in imports("scoring/engine")} <= sys.stdlib_module_names


@pytest.mark.parametrize(
    ("app", "allowed"), [("scoring", ("scoring",)), ("rules", ("rules", "scoring.engine"))]
)
def test_an_app_imports_only_what_lies_below_it(app, allowed):
    ours = [name for name in imports(app) if name.partition(".")[0] in ("marquoir", "scoring", "rules")]
    assert ours
    assert [name for name in ours if not name.startswith(allowed)] == []
