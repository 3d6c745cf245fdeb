"""Reading a contest."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime
from hashlib import sha256
from itertools import groupby
from typing import Any, TypeVar, cast

from django.core.cache import cache
from django.db.models import Min, Q, QuerySet
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal
from scoring.models import Contest, Sheet, TableCard
from scoring.sheets.match import GamesWon, Ruling
from scoring.sheets.summary import Summary

from .pairing.formats import is_finished, usual_format
from .pairing.play import Entrant, Format, Match, Plan, Play, Stage, winner_of_bye

DRAW_COLUMNS = ("id", "round", "stage", "table", "first", "second")
RESULT_COLUMNS = ("points_1", "points_2", "forfeit", "walkover", "target", "best_of", "sheets__summary")

Shared = TypeVar("Shared")
_is_poll = ContextVar("poll", default=False)


def no_contest() -> Refusal:
    message = _(
        "This link opens no contest. "
        "It may be incomplete or replaced, or the contest was deleted. Ask the organiser."
    )
    return Refusal("no-sheet", message)


def open_contest(key: str) -> Contest:
    """The contest that an organiser's key or a viewing key opens."""
    if contest := Contest.objects.filter(Q(organiser_key=key) | Q(viewing_key=key), deleted_at=None).first():
        return contest
    raise no_contest()


def contest_to_organise(key: str) -> Contest:
    contest = open_contest(key)
    if contest.organiser_key != key:
        raise Refusal("read-only", _("This link is only for watching: ask the organiser."))
    return contest


def open_card(key: str) -> TableCard:
    if card := TableCard.objects.select_related("contest").filter(key=key, contest__deleted_at=None).first():
        return card
    raise no_contest()


def cached_for_a_second(contest: Contest, what: object, make: Callable[[], Shared]) -> Shared:
    """Cache a value for all of a contest's readers. A new round, the end or a new link expires it."""
    name = repr((contest.viewing_key, contest.round, contest.ended, what))
    return cast(Shared, cache.get_or_set(sha256(name.encode()).hexdigest(), make, timeout=1))


@contextmanager
def polling(is_poll: bool = True) -> Iterator[None]:
    """Only in here may `read_play` be a second old. Never use it around a write, or for the answer to one."""
    before = _is_poll.set(is_poll)
    try:
        yield
    finally:
        _is_poll.reset(before)


def plan_of(contest: Contest, entrants: int) -> Plan:
    format = Format(contest.format or usual_format(entrants))
    return Plan(
        format, contest.rounds, contest.pool_size, contest.qualify, contest.share_third, contest.seeded
    )


def _match(rows: Sequence[Any]) -> Match:
    """A match, from a row for each of its sheets."""
    row = rows[0]
    drawn = (row.id, row.round, Stage(row.stage), row.table, row.first, row.second)
    if row.second is None:
        winner = winner_of_bye(Stage(row.stage), row.first)
        return Match(*drawn, winner=winner, target=row.target, best_of=row.best_of)
    games = [Summary.read(each.sheets__summary) for each in rows]
    won = GamesWon.of((game.winner for game in games), row.best_of)
    totals, side = won.totals if row.best_of > 1 else (games[0].totals[0], games[0].totals[1]), won.winner
    if ruling := Ruling.of(row, totals):
        totals, side = ruling.totals, ruling.winner
    scores: list[Sequence[int]] = [totals]
    if row.best_of > 1:  # If the desk has entered other games won, their points are not known.
        as_scored = row.forfeit or totals == won.totals
        scores = [game.totals for game in games[: won.counted] if game.winner and as_scored]
    return Match(
        *drawn,
        totals=totals,
        winner=(row.first, row.second)[side - 1] if side else None,
        hands=sum(game.hands for game in games),
        forfeit=bool(row.forfeit),
        entered=bool(ruling),
        walkover=row.walkover,
        target=row.target,
        best_of=row.best_of,
        margin=sum(score[0] - score[1] for score in scores),
    )


def read_play(contest: Contest) -> Play:
    """The entrants and matches. Call it in the same snapshot or lock in which `contest` was read."""
    if _is_poll.get():
        return cached_for_a_second(contest, "play", lambda: _stored_play(contest))
    return _stored_play(contest)


def _stored_play(contest: Contest) -> Play:
    entrants = contest.entrants.filter(removed=False).order_by("pk").values_list(*Entrant._fields)
    rows = contest.matches.order_by("pk", "sheets").values_list(*DRAW_COLUMNS, *RESULT_COLUMNS, named=True)
    return Play(
        plan=plan_of(contest, len(entrants)),
        entrants=tuple(map(Entrant._make, entrants)),
        matches=tuple(_match(list(own)) for _pk, own in groupby(rows, key=lambda row: row.id)),
        ended=contest.ended,
    )


def date_of(contest: Contest) -> datetime | None:
    """When its first round started, if that is known."""
    first_round = list(contest.matches.filter(round=1).values_list("pk", flat=True))
    started: datetime | None = Sheet.objects.filter(match__in=first_round).aggregate(at=Min("started_at"))[
        "at"
    ]
    return started


def season_of(contest: Contest) -> QuerySet[Contest]:
    """The contests of its season, oldest first."""
    first = contest.season or contest.pk
    return Contest.objects.filter(Q(pk=first) | Q(season=first), deleted_at=None).order_by("pk")


def has_finished(contest: int) -> bool:
    """Whether a contest is over. No column says so when its last match is won on the sheet."""
    found = Contest.objects.filter(pk=contest).first()
    return not found or is_finished(read_play(found))
