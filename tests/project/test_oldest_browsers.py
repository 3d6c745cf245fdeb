"""What is tempting to write, and which MDN's data denies to iOS 15.5, Chrome 105 or Firefox 121.

esbuild holds the language itself to these browsers. It knows nothing of their functions and CSS properties.
"""

import re

import pytest
from django.conf import settings

# Each pattern, with a sample that it must find.
TOO_NEW = {
    "css": {
        r'(?<!"; )content: "[^"]*" /': 'a { content: "x" / ""; }',
        r"(?<!-webkit-)(?<!none; )user-select": "a { user-select: none; }",
        r"(?<!-webkit-)(?<!exact; )print-color-adjust": "a { print-color-adjust: exact; }",
        r"color-mix\(|light-dark\(|subgrid|text-wrap:|overflow: clip|\dlh\b": "a { overflow: clip; }",
        r"@container|@scope|@property|@starting-style|:user-|:nth-child\([^)]* of ": "@container (a) {}",
        r"@media[^{]*[<>]": "@media (width < 9px) {}",
        r"&": "a { &:hover {} }",
    },
    "js": {
        r"\(\?<[=!]": "/(?<=a)b/",
        r"\bstatic \{": "class A { static {} }",
        r"AbortSignal\.(timeout|any)|URL\.(canParse|parse)\b": "AbortSignal.timeout(9)",
        r"\.(requestSubmit|checkVisibility|showPopover|startViewTransition)\(": "form.requestSubmit()",
        r"\.(toSorted|toReversed|toSpliced|groupBy|withResolvers)\(": "list.toSorted()",
        r"requestIdleCallback|cookieStore|Response\.json\(": "Response.json({})",
        r"navigator\.(wakeLock|userActivation)\.": "navigator.wakeLock.request()",
    },
}


def sources(kind):
    apps = ("marquoir", "scoring", "rules")
    return [path for app in apps for path in (settings.BASE_DIR / app / "static").rglob(f"*.{kind}")]


def on_one_line(path):
    return " ".join(path.read_text(encoding="utf-8").split())


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_too_new_is_used(kind):
    assert sources(kind)
    for pattern, sample in TOO_NEW[kind].items():
        assert re.search(pattern, sample)
        using = [path.name for path in sources(kind) if re.search(pattern, on_one_line(path))]
        assert using == [], pattern
