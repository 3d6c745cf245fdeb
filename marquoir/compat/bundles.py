"""Joining a stylesheet or a script with what it imports.

Sources are split by component for their readers, and browsers can load them as they are. Joined, they cost
a phone one request instead of twenty, and compress a third smaller.

A script's modules end up in one scope, under the names that they were given. So they import and export by
name, with no `as`; no two of them declare the same top-level name; and none declares a name that another
takes from the browser. Whatever would mean something else once joined is refused.
"""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from posixpath import dirname, join, normpath

from .javascript.modules import Source, read_script

IMPORT = re.compile(r'^@?import (?:\{[\w$,\s]*\} from )?"([^"]+)";$', re.MULTILINE)
# Kept as a released name. It sees only plain declarations, where `read_script` sees them all.
DECLARED = re.compile(r"^(?:export )?(?:async )?(?:const|let|function|class) ([\w$]+)", re.MULTILINE)


def bundle(entry: str, sources: Mapping[str, Path]) -> str:
    """Each file comes once, after those that it imports: the order in which a browser would run them."""
    read = _read_stylesheet if entry.endswith(".css") else read_script
    seen: set[str] = set()
    joined: dict[str, Source] = {}

    def add(name: str) -> None:
        seen.add(name)
        try:
            source = read(sources[name].read_text(encoding="utf-8"))
        except ValueError as error:
            raise ValueError(f"{name} cannot be joined: {error}") from None
        for path in source.imports:
            imported = normpath(join(dirname(name), path))
            if imported not in sources:
                raise ValueError(f"{name} cannot be joined: there is no {path}")
            if imported not in seen:
                add(imported)
        joined[name] = source

    add(entry)
    if clashes := list(_clashes(joined)):
        raise ValueError(f"{entry} cannot be joined: {'; '.join(clashes)}")
    return "".join(source.text for source in joined.values())


def _clashes(joined: Mapping[str, Source]) -> Iterator[str]:
    owners: dict[str, str] = {}
    for file, source in joined.items():
        for name in sorted(source.declares):
            if owners.setdefault(name, file) != file:
                yield f"{owners[name]} and {file} both declare {name}"
    for file, source in joined.items():
        for name in sorted(source.globals_used & owners.keys()):
            yield f"{owners[name]} declares {name}, which {file} uses as a global"


def _read_stylesheet(text: str) -> Source:
    rest = IMPORT.sub("", text)
    if re.search(r"^\s*@import", rest, re.MULTILINE):
        raise ValueError('an import must be a line of the form @import "file.css";')
    return Source(rest, tuple(IMPORT.findall(text)))
