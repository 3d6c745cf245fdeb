"""The pure core of the scripts imports nothing outside it. tsc keeps it from the DOM."""

import re

from django.conf import settings


def test_the_core_imports_only_the_core():
    scripts = (settings.BASE_DIR / "scoring/static/scoring/js/core").glob("*.js")
    text = "".join(script.read_text(encoding="utf-8") for script in scripts)
    imported = re.findall(r'\b(?:from|import)\W+"([^"]+)"', text)
    assert "./table.js" in imported
    assert [path for path in imported if not re.fullmatch(r"\./[\w-]+\.js", path)] == []
