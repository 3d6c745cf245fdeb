"""Who may import whom, as docs/architecture.md has it."""

import ast
import sys
from functools import cache
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
from django.conf import settings

PACKAGES = ("marquoir", "scoring", "rules")
FEATURES = ("common", "sheets", "series", "contests")


@cache
def imports_by_module(folder):
    """The full name of everything that each of a folder's modules imports, at its top or anywhere else."""
    found = {}
    for path in (settings.BASE_DIR / folder).rglob("*.py"):
        package = ".".join(path.relative_to(settings.BASE_DIR).parent.parts)
        names = found[f"{package}.{path.stem}".removesuffix(".__init__")] = []
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                names += [f"{module}.{alias.name}" for alias in node.names]
    return found


def imports(folder):
    return [name for names in imports_by_module(folder).values() for name in names]


def live_imports():
    return {module: names for top in PACKAGES for module, names in imports_by_module(top).items()}


def circle_in(modules):
    needs = {
        module: {name if name in modules else name.rpartition(".")[0] for name in names} - {module}
        for module, names in modules.items()
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return set(error.args[1])
    return None


def within(name, packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


@pytest.mark.parametrize(
    ("folder", "libraries"), [("scoring/engine", []), ("scoring/contests/pairing", ["networkx"])]
)
def test_the_engine_and_the_pairing_are_pure_python(folder, libraries):
    allowed, names = (folder.replace("/", "."), *libraries, *sys.stdlib_module_names), imports(folder)
    assert names and [name for name in names if not within(name, allowed)] == []


@pytest.mark.parametrize(
    ("app", "allowed"),
    [
        ("scoring", ("scoring",)),
        ("rules", ("rules", "scoring.engine", "scoring.common.wording")),
    ],
)
def test_an_app_imports_only_what_lies_below_it(app, allowed):
    ours = [name for name in imports(app) if within(name, PACKAGES)]
    assert ours
    assert [name for name in ours if not within(name, allowed)] == []


def test_no_modules_import_each_other_in_a_circle():
    assert circle_in(live_imports()) is None


@pytest.mark.parametrize("feature", FEATURES)
def test_a_feature_imports_no_later_one_but_through_the_joins(feature):
    later = [f"scoring.{name}" for name in (*FEATURES[FEATURES.index(feature) + 1 :], "library")]
    names = imports(f"scoring/{feature}")
    assert names and [name for name in names if within(name, later)] == []
