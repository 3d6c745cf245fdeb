"""Who may import whom, as docs/architecture.md has it."""

import ast
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name

import pytest
from django.conf import settings

PACKAGES = ("marquoir", "scoring", "rules")
FEATURES = ("common", "sheets", "series", "contests")


def imports_by_module(folder, root=settings.BASE_DIR):
    """The full name of everything that each of a folder's modules imports, at its top or anywhere else."""
    found = {}
    for path in (root / folder).rglob("*.py"):
        package = ".".join(path.relative_to(root).parent.parts)
        names = found[f"{package}.{path.stem}".removesuffix(".__init__")] = []
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom):
                module = resolve_name("." * node.level + (node.module or ""), package)
                names += [f"{module}.{alias.name}" for alias in node.names]
    return found


def imports(folder, root=settings.BASE_DIR):
    return [name for names in imports_by_module(folder, root).values() for name in names]


def live_imports(root=settings.BASE_DIR):
    return {module: names for top in PACKAGES for module, names in imports_by_module(top, root).items()}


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


def foreign_to_the_engine(root):
    allowed = ("scoring.engine", *sys.stdlib_module_names)
    return [name for name in imports("scoring/engine", root) if not within(name, allowed)]


def test_a_contests_formats_and_ranking_are_pure_python():
    allowed = ("scoring.contests.pairing", "networkx", *sys.stdlib_module_names)
    assert [name for name in imports("scoring/contests/pairing") if not within(name, allowed)] == []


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
        ("rules", ("rules", "scoring.engine", "scoring.common.wording")),
    ],
)
def test_an_app_imports_only_what_lies_below_it(app, allowed):
    ours = [name for name in imports(app) if within(name, PACKAGES)]
    assert ours
    assert [name for name in ours if not within(name, allowed)] == []


def test_no_modules_import_each_other_in_a_circle():
    assert circle_in(live_imports()) is None


def test_a_circle_would_be_seen_even_through_an_import_inside_a_function(tmp_path):
    (tmp_path / "scoring").mkdir()
    (tmp_path / "scoring/game.py").write_text("def series():\n    from .loading import games\n")
    (tmp_path / "scoring/loading.py").write_text("from scoring import game\n")
    assert circle_in(live_imports(tmp_path)) == {"scoring.game", "scoring.loading"}


@pytest.mark.parametrize("feature", FEATURES)
def test_a_feature_imports_no_later_one_but_through_the_joins(feature):
    later = [f"scoring.{name}" for name in (*FEATURES[FEATURES.index(feature) + 1 :], "library")]
    names = imports(f"scoring/{feature}")
    assert names and [name for name in names if within(name, later)] == []
