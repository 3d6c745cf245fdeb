"""Joining a stylesheet or a script with what it imports.

Sources are split by component for their readers, and browsers can load them as they are. Joined, they cost
a phone one request instead of twenty, and compress a third smaller.

A script's modules end up in one scope. So they use plain `import { name } from "./file.js";` lines, with no
`as`, and no two of them declare the same top-level name.
"""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from posixpath import dirname, join, normpath

IMPORT = re.compile(r'^@?import (?:\{[\w$,\s]*\} from )?"([^"]+)";$', re.MULTILINE)
DECLARED = re.compile(r"^(?:export )?(?:async )?(?:const|let|function|class) ([\w$]+)", re.MULTILINE)


def bundle(entry: str, sources: Mapping[str, Path]) -> str:
    """Each file comes once, after those that it imports: the order in which a browser would run them."""
    joined: set[str] = set()

    def text_of(name: str) -> str:
        if name in joined:
            return ""
        joined.add(name)
        text = sources[name].read_text(encoding="utf-8")
        if re.search(r"^import .* as ", text, re.MULTILINE):
            raise ValueError(f"{name} cannot be joined: it renames an import")
        imported = [text_of(normpath(join(dirname(name), path))) for path in IMPORT.findall(text)]
        return "".join(imported) + IMPORT.sub("", text)

    text = text_of(entry)
    if twice := [name for name, count in Counter(DECLARED.findall(text)).items() if count > 1]:
        raise ValueError(f"{entry} cannot be joined: two of its modules declare {', '.join(twice)}")
    return text
