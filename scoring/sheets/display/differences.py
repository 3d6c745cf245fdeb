"""Two versions of a hand, by what differs."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.common.wording.games import words_for
from scoring.common.wording.terms import score_line
from scoring.engine import LISTED, Kind, Point
from scoring.sheets.game import Scored

from .points import figures


class Said(NamedTuple):
    """What one version says of a point."""

    side: int | None
    who: str
    figures: str


class Difference(NamedTuple):
    point: str
    theirs: Said
    mine: Said


def _said(scored: Scored, point: Point, names: tuple[str, ...]) -> Said:
    if point.kind is Kind.TALLY:
        return Said(None, "", score_line(scored.entry.tally(point)))
    side = scored.score.awards.get(point.field)
    known = [figure for figure in figures(scored, point.field) if figure is not None]
    whole = len(known) == len(names) or point.kind is Kind.RUN
    return Said(side, names[side - 1] if side else _("Nobody"), score_line(known) if whole else "")


def _at_odds(one: Said, other: Said) -> bool:
    """A count on one side only is no difference: the other scorer picked the winner."""
    return one.side != other.side or bool(one.figures and other.figures and one.figures != other.figures)


def differences(theirs: Scored, mine: Scored, names: tuple[str, ...]) -> list[Difference]:
    if theirs.score.written or mine.score.written:
        said = (Said(None, "", score_line(each.score.points)) for each in (theirs, mine))
        return [row for row in [Difference(_("Points"), *said)] if _at_odds(row.theirs, row.mine)]
    terms = words_for(theirs.rules).points
    rows = (
        Difference(str(terms[point.field].name), _said(theirs, point, names), _said(mine, point, names))
        for point in LISTED
        if point.kind is not Kind.WRITTEN
    )
    return [row for row in rows if _at_odds(row.theirs, row.mine)]
