"""Tables of who took which point: for one hand, and for a whole game."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.html import escape, format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from scoring.engine import (
    BY_FIELD,
    LISTED,
    NONE,
    SUITS,
    Entry,
    Kind,
    Point,
    Score,
    deciding_figures,
    leader,
    primiera_total,
)
from scoring.game import Scored
from scoring.wording.games import GAME_WORDS, SCOPA, GameWords
from scoring.words import SUIT_NAMES, listed

from .component import Component, Side, isolated, sides_of

FIELDS = [point.field for point in LISTED]


class Cell(NamedTuple):
    text: str
    best: bool


class Row(NamedTuple):
    name: str
    cells: tuple[Cell, ...]
    note: str = ""


@dataclass(frozen=True)
class PointsTable(Component):
    template = "scoring/parts/points_table.html"

    names: tuple[str, ...]
    rows: tuple[Row, ...]

    @property
    def sides(self) -> list[Side]:
        return sides_of(self.names)


class HandTable(PointsTable):
    size = "inner"


def figures(scored: Scored, point: str) -> Sequence[int | None]:
    """What decided a point, for each side, as far as it was counted."""
    return deciding_figures(scored.entry, scored.rules, BY_FIELD[point])


def _primiera_notes(entry: Entry, out: Sequence[bool], winner: int | None, names: Sequence[str]) -> list[str]:
    notes: list[str] = []
    for name, is_out, cards in zip(names, out, entry.best, strict=True):
        if is_out:
            lacking = [SUIT_NAMES[suit] for suit, best in zip(SUITS, cards, strict=True) if best == NONE]
            note = escape(_("%(name)s: out, for lack of %(suits)s."))
            notes.append(mark_safe(note % {"name": isolated(name), "suits": escape(listed(lacking))}))
    if winner is None:
        notes.append(_("Nobody scores it.") if all(out) else _("A tie: nobody scores it."))
    return notes


def sentences(notes: Sequence[str]) -> str:
    return format_html_join(" ", "{}", ((note,) for note in notes))


def why_no_primiera(entry: Entry, totals: Sequence[int | None], names: Sequence[str]) -> list[str]:
    """A sentence for each side that is out, and one if nobody takes the point."""
    return _primiera_notes(entry, [total is None for total in totals], leader(totals), names)


def _sevens_note(scored: Scored, point: Point) -> str:
    sevens, *later = (scored.entry.counts(field) for field, _value in point.ranks)
    notes = []
    if later and any(later[0]) and None not in sevens and not leader(sevens):
        sixes = "–".join("?" if count is None else str(count) for count in later[0])
        notes.append(_("Level on sevens. Sixes: %(counts)s.") % {"counts": sixes})
    if scored.score.awards[point.field] is None:
        notes.append(_("A tie: nobody scores it."))
    return " ".join(notes)


def _note(scored: Scored, point: Point, names: tuple[str, ...]) -> str:
    winner = scored.score.awards[point.field]
    match point.kind:
        case Kind.PRIMIERA:
            out = [primiera_total(cards, scored.rules) is None for cards in scored.entry.best]
            return sentences(_primiera_notes(scored.entry, out, winner, names))
        case Kind.SEVENS:
            return _sevens_note(scored, point)
        case Kind.MOST if winner is None:
            return _("A tie: nobody scores it.")
    return ""


def _hand_row(scored: Scored, point: Point, names: tuple[str, ...]) -> Row:
    name = str(GAME_WORDS[scored.rules.game].points[point.field].name)
    if point.kind is Kind.TALLY:
        return Row(name, tuple(Cell(str(count), count > 0) for count in scored.entry.tally(point)))
    winner = scored.score.awards[point.field]
    cells = (
        Cell("" if figure is None else str(figure), side == winner)
        for side, figure in enumerate(figures(scored, point.field), 1)
    )
    return Row(name, tuple(cells), _note(scored, point, names))


def hand_table(scored: Scored, names: tuple[str, ...]) -> PointsTable:
    score = scored.score
    if score.written:
        words = GAME_WORDS[scored.rules.game]
        name, note = str(words.points["points"].name), str(words.not_noted)
        rows = [_hand_row(scored, BY_FIELD["scopas"], names)] if any(score.scopas) else []
        return HandTable(names, (*rows, Row(name, tuple(Cell(str(n), n > 0) for n in score.points), note)))
    shown = (scored.rules.point(field) for field in FIELDS if field in score.awards or field in score.tallies)
    return HandTable(names, tuple(_hand_row(scored, point, names) for point in shown if point))


def game_table(scores: Sequence[Score], names: tuple[str, ...], words: GameWords = SCOPA) -> PointsTable:
    """The points that each side has from each source. A column adds up to that side's total."""
    taken: dict[str, list[int]] = defaultdict(lambda: [0] * len(names))
    for score in scores:
        for field, side in () if score.written else score.awards.items():
            counts = taken[field]
            if side:
                counts[side - 1] += score.worth(field)
        for field, tally in score.tallies.items():
            counts, worth = taken[field], BY_FIELD[field].worth
            for index, count in enumerate(tally):
                counts[index] += worth * count
    rows = (
        Row(str(words.points[point.field].name), tuple(Cell(str(n), n == max(counts) > 0) for n in counts))
        for point in LISTED
        if (counts := taken.get(point.field, []))
    )
    return PointsTable(names, tuple(rows))
