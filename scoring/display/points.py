"""Tables of who took which point: for one hand, and for a whole game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.engine import NONE, SUITS, Entry, Score, leader
from scoring.game import Scored
from scoring.words import POINTS, SUIT_NAMES, listed

from .component import Component, Side, sides_of


class Cell(NamedTuple):
    text: str
    best: bool


class Row(NamedTuple):
    point: str
    cells: tuple[Cell, ...]
    note: str = ""

    @property
    def name(self) -> str:
        return str(POINTS[self.point].name)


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
    entry = scored.entry
    match point:
        case "cards" | "denari":
            return (entry.cards if point == "cards" else entry.denari).counts
        case "primiera" if scored.score.primiera_totals:
            return scored.score.primiera_totals
        case "napola":
            return [entry.napola_run if side == entry.napola else None for side in entry.sides]
    return [None] * len(entry.sides)


def why_no_primiera(entry: Entry, totals: Sequence[int | None], names: Sequence[str]) -> list[str]:
    """A sentence for each side that is out, and one if nobody takes the point."""
    notes = []
    for name, total, cards in zip(names, totals, entry.best, strict=True):
        if total is None:
            lacking = [SUIT_NAMES[suit] for suit, best in zip(SUITS, cards, strict=True) if best == NONE]
            notes.append(
                _("%(name)s: out, for lack of %(suits)s.") % {"name": name, "suits": listed(lacking)}
            )
    if leader(totals) is None:
        notes.append(_("Nobody scores it.") if len(notes) == len(names) else _("A tie: nobody scores it."))
    return notes


def _note(scored: Scored, point: str, names: tuple[str, ...]) -> str:
    if point == "primiera" and (totals := scored.score.primiera_totals):
        return " ".join(why_no_primiera(scored.entry, totals, names))
    return _("A tie: nobody scores it.") if scored.score.awards[point] is None and point != "napola" else ""


def hand_table(scored: Scored, names: tuple[str, ...]) -> PointsTable:
    rows = [
        Row(
            point,
            tuple(
                Cell("" if figure is None else str(figure), side == winner)
                for side, figure in enumerate(figures(scored, point), 1)
            ),
            _note(scored, point, names),
        )
        for point, winner in scored.score.awards.items()
    ]
    rows.append(Row("scopas", tuple(Cell(str(count), count > 0) for count in scored.score.scopas)))
    return HandTable(names, tuple(rows))


def game_table(scores: Sequence[Score], names: tuple[str, ...]) -> PointsTable:
    """The points that each side has from each source. A column adds up to that side's total."""
    taken = {point: [0] * len(names) for point in POINTS}
    in_play = {"scopas"}
    for score in scores:
        in_play.update(score.awards)
        for point, side in score.awards.items():
            if side:
                taken[point][side - 1] += score.worth(point)
    taken["scopas"] = [sum(counts) for counts in zip(*(score.scopas for score in scores), strict=True)]
    rows = (
        Row(point, tuple(Cell(str(count), count == max(counts) > 0) for count in counts))
        for point, counts in taken.items()
        if point in in_play
    )
    return PointsTable(names, tuple(rows))
