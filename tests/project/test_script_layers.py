"""Which script may import which."""

import pytest
from django.conf import settings

from marquoir.javascript.modules import read_script

FOLDERS = ("core", "sync", "form", "ui", "pages")


def faults(root):
    scripts = [path for folder in FOLDERS for path in (root / folder).rglob("*.js")]
    assert scripts
    for script in scripts:
        name = script.relative_to(root).as_posix()
        for path in read_script(script.read_text(encoding="utf-8")).imports:
            imported = (script.parent / path).resolve()
            if not imported.is_file():
                yield f"{name} imports {path}, which is not there"
            elif name.startswith("core/") and not imported.is_relative_to((root / "core").resolve()):
                yield f"{name} imports {path}, which is outside core/"


def test_imports_resolve_in_the_repository_and_core_imports_only_core():
    assert list(faults(settings.BASE_DIR / "scoring/static/scoring/js")) == []


@pytest.mark.parametrize(
    ("script", "path", "fault"),
    [
        ("pages/home.js", "../../../marquoir/js/site.js", "is not there"),
        ("core/points.js", "../ui/dom.js", "is outside core/"),
    ],
)
def test_a_stray_import_would_be_seen(tmp_path, script, path, fault):
    for name in ("ui/dom.js", "core/cards.js", script):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / script).write_text(f'import "../core/cards.js";\nimport {{\n  a,\n}} from "{path}";\n')
    assert list(faults(tmp_path)) == [f"{script} imports {path}, which {fault}"]
