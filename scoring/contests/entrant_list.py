"""Reading a list of entrants pasted from a spreadsheet or a chat, into lines and columns to tick."""

import csv
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from scoring.common.html import digest_of
from scoring.common.names import unaccented

from . import cells, headings

MOST_LINES = 400
MOST_COLUMNS = 24
HEADINGS_WITHIN = 5


@dataclass
class Tick:
    id: str
    """It follows from the content, so that a choice outlasts a change elsewhere in the list."""
    usual: bool
    on: bool = False

    def follow(self, posted: Mapping[str, str]) -> None:
        """A page posts in `usual` how it had ticked each box. Only a change from that is a choice."""
        shown = re.search(rf"{self.id}:([01])", posted.get("usual", ""))
        ticked = f"tick_{self.id}" in posted
        self.on = ticked if shown and ticked != (shown[1] == "1") else self.usual


@dataclass
class Line:
    number: int
    cells: list[str]
    """With nothing private in them."""
    pasted: list[str]
    tick: Tick
    name: str = ""


def _split(lines: Sequence[str]) -> list[list[str]]:
    """One comma with a space after it parts no cells: "Rossi, Ange" is one name."""
    filled = [line for line in lines if line.strip()]

    def in_most_lines(pattern: str) -> bool:
        return 2 * sum(bool(re.search(pattern, line)) for line in filled) > len(filled)

    delimiter = "\t"
    if not any("\t" in line for line in filled):
        delimiter = ";" if in_most_lines(";") else "," if in_most_lines(r",(?! )|,[^,]*,") else "\t"
    ended = [line + "\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=delimiter, strict=True))
    except csv.Error:  # A quotation mark is part of a name.
        return [line.split(delimiter) for line in lines]


def _counts(firsts: Sequence[str]) -> bool:
    """Whether the numbers that these lines start with count them."""
    numbers = [int(found[1]) for first in firsts if (found := re.match(r"[#(]?(\d{1,3})(?!\w)", first))]
    steps = [after - before for before, after in pairwise(numbers)]
    return bool(steps) and 2 * steps.count(1) >= len(steps) and (numbers[0] == 1 or len(steps) > 1)


def _take_marks_off(rows: Sequence[list[str]]) -> int:
    """Take each line's number or bullet off. Returns how many lines of title stand above a marked list."""
    firsts = [row[0] for row in rows if len(row) == 1 or not cells.is_date(row[0])]
    marks = [cells.BULLET, cells.NUMBER, *([cells.MAYBE_NUMBER] if _counts(firsts) else [])]
    marked: list[int] = []
    starts_at_two = False
    for position, row in enumerate(rows):
        found = next(filter(None, (mark.match(row[0]) for mark in marks)), None)
        if found and not cells.DATE.fullmatch(row[0]):
            starts_at_two |= not marked and re.findall(r"\d+", found[0]) == ["2"]
            row[0] = row[0][found.end() :]
            if found.re is cells.BULLET and (number := cells.NUMBER.match(row[0])):
                row[0] = row[0][number.end() :]
            marked.append(position)
    is_marked_list = len(marked) > 1 and len(marked) >= marked[0]
    return max(marked[0] - starts_at_two, 0) if is_marked_list else 0


def _heading_end(rows: Sequence[Sequence[str]]) -> int:
    """How many lines there are down to the headings, if it has any. Only titles may stand above them."""
    for end, (row, below) in enumerate(pairwise(rows[: HEADINGS_WITHIN + 1]), 1):
        if headings.is_heading_row(row, below):
            return end
        if sum(map(bool, row)) > 1:
            break
    return 0


class PastedList:
    def __init__(self, text: str, posted: Mapping[str, str]) -> None:
        """Whoever calls it has checked the number of lines."""
        numbered = self._rows(text)
        rows = [list(row) for _number, row in numbered]
        ids = [digest_of(repr((row, rows[:position].count(row))))[:8] for position, row in enumerate(rows)]
        above = _take_marks_off(rows)
        self.had_private = any(cells.without_private(cell) != cell for row in rows for cell in row)
        rows = [[cells.without_private(cell) for cell in row] for row in rows]
        heading_ends = _heading_end(rows)
        self.headings = rows[heading_ends - 1] if heading_ends else [""] * (len(rows[0]) if rows else 0)
        above = max(above, heading_ends) or self._titles(rows)
        self.columns = self._columns(rows[above:])
        for column in self.columns:
            column.follow(posted)
        self.lines = []
        for position, ((number, raw), row, id) in enumerate(zip(numbered, rows, ids, strict=True)):
            name = self._name(row)
            is_entrant = position >= above and bool(name) and not (len(rows) > 1 and name.endswith(":"))
            self.lines.append(Line(number, row, raw, Tick(id, is_entrant), name))
            self.lines[-1].tick.follow(posted)

    @staticmethod
    def _rows(text: str) -> list[tuple[int, list[str]]]:
        """The lines that hold something, by their numbers, all of one width."""
        lines = [cells.CHAT_STAMP.sub("", line.lstrip("\ufeff\u200e")) for line in text.splitlines()]
        rows = [[cells.tidy(cell) for cell in row[:MOST_COLUMNS]] for row in _split(lines)]
        filled = [(number, row) for number, row in enumerate(rows, 1) if any(row)]
        only = [cell for cell in filled[0][1] if cell] if len(filled) == 1 else []
        if len(only) > 2 and all(cells.is_name(cells.without_private(cell)) for cell in only):
            return [(number, [cell]) for number, cell in enumerate(only, 1)]  # Entrants side by side.
        width = max((len(row) for _number, row in filled), default=0)
        return [(number, row + [""] * (width - len(row))) for number, row in filled]

    @staticmethod
    def _titles(rows: Sequence[Sequence[str]]) -> int:
        """How many lines at the top of a list without marks are its title, such as "Saturday 20:30"."""
        for position, row in enumerate(rows[:-1]):
            if any(row[1:]) or not cells.TITLE.search(unaccented(row[0])):
                return position
        return max(len(rows) - 1, 0)

    def _columns(self, rows: Sequence[Sequence[str]]) -> list[Tick]:
        """Those that hold mostly names, if their headings allow. Failing any, the first with text."""
        width, left_out = len(self.headings), headings.left_out(self.headings)
        filled = [[row[at] for row in rows if not cells.is_empty(row[at])] for at in range(width)]
        names = [
            [cell for cell in column if cells.is_name(cell) and not headings.is_row_label(cell)]
            for column in filled
        ]
        usual = [at for at in range(width) if 2 * len(names[at]) > len(filled[at]) and at not in left_out]
        usual = usual or [at for at in range(width) if filled[at]][:1]
        return [Tick(f"column{at}of{width}", at in usual) for at in range(width)]

    def _name(self, row: Sequence[str]) -> str:
        """The ticked cells, as partners."""
        ticked = [at for at, column in enumerate(self.columns) if column.on]
        people = headings.by_person([row[at] for at in ticked], [self.headings[at] for at in ticked])
        return " & ".join(person for person in people if not cells.is_empty(person))

    @property
    def entrants(self) -> list[Line]:
        return [line for line in self.lines if line.tick.on and line.name]

    @property
    def ticks(self) -> Iterator[Tick]:
        yield from self.columns
        yield from (line.tick for line in self.lines)

    @property
    def is_plain(self) -> bool:
        """Whether it holds names and nothing else, so that there is nothing to tick."""
        return len(self.columns) < 2 and not self.had_private and all(tick.usual for tick in self.ticks)

    def was_shown(self, posted: Mapping[str, str]) -> bool:
        return all(tick.id in posted.get("usual", "") for tick in self.ticks)
