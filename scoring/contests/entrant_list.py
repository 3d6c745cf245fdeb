"""Reading a list of entrants as it was pasted from a spreadsheet or a chat."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.common.database import can_store, cannot_store
from scoring.common.limits import MAX_NAME
from scoring.common.names import INVISIBLE, in_text, player_id
from scoring.common.values import one_line, quoted

BULLET = r"[•·◦▪▫‣⁃●○■□►▶➤→✓✔✅☑]\ufe0f?|[-–—](?=\s|$|[^\W\d])|[*+>](?=\s|$)"
NUMBER = r"[#(]?\d{1,3}\s?(?:[.):°º]+-?(?!\d)|[-–—](?=\s|$)|\t)|#\d{1,3}\s|(?:\d\ufe0f?\u20e3|🔟)+"
MARKS = re.compile(rf"^(?:(?:{INVISIBLE.pattern}|\s)*(?:{BULLET}|{NUMBER})){{1,3}}")
BARE_NUMBER = re.compile(r"(\d{1,3}) (.+)")


class Listed(NamedTuple):
    line: int
    name: str


def _name(line: str) -> str:
    """A line without its bullet or number. Cells from a spreadsheet are joined as the partners of a pair."""
    cells = (" ".join(one_line(cell).split()) for cell in MARKS.sub("", line).split("\t"))
    return " & ".join(cell for cell in cells if INVISIBLE.sub("", cell).strip())


def _without_bare_numbers(listed: list[Listed]) -> list[Listed]:
    """ "3 Mousquetaires" keeps its number, unless the whole list counts from 1."""
    found = [match for each in listed if (match := BARE_NUMBER.fullmatch(each.name))]
    if [int(match[1]) for match in found] != list(range(1, len(listed) + 1)):
        return listed
    return [each._replace(name=match[2]) for each, match in zip(listed, found, strict=True)]


def read_list(text: str) -> list[Listed]:
    lines = text.splitlines()
    if len(text.strip().splitlines()) == 1:  # One row of a spreadsheet.
        lines = text.strip().split("\t")
    names = enumerate(map(_name, lines), 1)
    return _without_bare_numbers([Listed(line, name) for line, name in names if name])


def list_errors(listed: list[Listed]) -> Iterator[str]:
    first_lines: dict[str, int] = {}
    for line, name in listed:
        first = first_lines.setdefault(player_id(name), line)
        values = {"line": line, "first": first, "length": len(name), "most": MAX_NAME}
        if len(name) > MAX_NAME:
            message = _("Line %(line)d, “%(name)s”, has %(length)d characters. Shorten it to %(most)d.")
            yield message % {**values, "name": in_text(quoted(name))}
        elif not can_store(name, MAX_NAME):
            yield cannot_store(in_text(name))
        elif first != line:
            message = _("Lines %(first)d and %(line)d are both “%(name)s”. Remove one, or tell them apart.")
            yield message % {**values, "name": in_text(name)}
