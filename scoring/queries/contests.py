"""Reading a contest."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from scoring.caches import MB, remembered
from scoring.contest.formats import is_finished
from scoring.contest.play import Entrant, Format, Match, Play, Stage, winner_of_bye
from scoring.game import Ruling
from scoring.models import Contest, TableCard
from scoring.refusals import Refusal
from scoring.series.summary import Summary

MATCH_COLUMNS = (
    "id",
    "round",
    "stage",
    "table",
    "first",
    "second",
    "points_1",
    "points_2",
    "forfeit",
    "walkover",
)


def no_contest() -> Refusal:
    message = _(
        "This link opens no contest. "
        "It may be incomplete or replaced, or the contest was deleted. Ask the organiser."
    )
    return Refusal("no-sheet", message)


def open_contest(key: str) -> Contest:
    """By the organiser's key or the viewing one."""
    try:
        return Contest.objects.get(Q(organiser_key=key) | Q(viewing_key=key))
    except Contest.DoesNotExist:
        raise no_contest() from None


def contest_to_organise(key: str) -> Contest:
    contest = open_contest(key)
    if contest.organiser_key != key:
        raise Refusal("read-only", _("This is a viewing link: only the organiser can do that."))
    return contest


def open_card(key: str) -> TableCard:
    try:
        return TableCard.objects.select_related("contest").get(key=key)
    except TableCard.DoesNotExist:
        raise no_contest() from None


@remembered(1 * MB)
def _score(summary: str) -> tuple[tuple[int, int], int | None, int]:
    read = Summary.read(summary)
    return (read.totals[0], read.totals[1]), read.winner, read.hands


def _match(row: Any, target: int) -> Match:
    drawn = (row.id, row.round, Stage(row.stage), row.table, row.first, row.second)
    if row.second is None:
        return Match(*drawn, winner=winner_of_bye(Stage(row.stage), row.first))
    totals, side, hands = _score(row.sheet__summary)
    if ruling := Ruling.of(row, totals, target):
        totals, side = ruling.totals, ruling.winner
    winner = (row.first, row.second)[side - 1] if side else None
    return Match(
        *drawn, totals, winner, hands, forfeit=bool(row.forfeit), entered=bool(ruling), walkover=row.walkover
    )


def read_play(contest: Contest) -> Play:
    """Two queries, and no hand. Read the contest and this in one moment, or under its lock."""
    entrants = contest.entrants.filter(removed=False).order_by("pk").values_list(*Entrant._fields)
    matches = contest.matches.order_by("pk").values_list(*MATCH_COLUMNS, "sheet__summary", named=True)
    return Play(
        format=Format(contest.format),
        planned_rounds=contest.rounds,
        entrants=tuple(map(Entrant._make, entrants)),
        matches=tuple(_match(row, contest.target) for row in matches),
        ended=contest.ended,
    )


def has_finished(contest: int) -> bool:
    """Nothing stored says so when the last match is won on its sheet."""
    found = Contest.objects.filter(pk=contest).first()
    return not found or is_finished(read_play(found))


def organised_by(keys: Sequence[str]) -> list[Contest]:
    """In the order of the keys. One that opens nothing is left out."""
    found = Contest.objects.in_bulk(keys, field_name="organiser_key")
    return [found[key] for key in keys if key in found]
