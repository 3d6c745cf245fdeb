"""Reading a contest."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from hashlib import sha256
from typing import Any, TypeVar, cast

from django.core.cache import cache
from django.db.models import Q
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal
from scoring.models import Contest, TableCard
from scoring.sheets.game import Ruling
from scoring.sheets.summary import Summary

from .pairing.formats import is_finished
from .pairing.play import Entrant, Format, Match, Play, Stage, winner_of_bye

DRAW_COLUMNS = ("id", "round", "stage", "table", "first", "second")
RESULT_COLUMNS = ("points_1", "points_2", "forfeit", "walkover", "sheet__summary")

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
        raise Refusal("read-only", _("This is a viewing link: only the organiser can do that."))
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


def _match(row: Any, target: int) -> Match:
    drawn = (row.id, row.round, Stage(row.stage), row.table, row.first, row.second)
    if row.second is None:
        return Match(*drawn, winner=winner_of_bye(Stage(row.stage), row.first))
    summary = Summary.read(row.sheet__summary)
    totals, side, hands = (summary.totals[0], summary.totals[1]), summary.winner, summary.hands
    if ruling := Ruling.of(row, totals, target):
        totals, side = ruling.totals, ruling.winner
    winner = (row.first, row.second)[side - 1] if side else None
    return Match(
        *drawn, totals, winner, hands, forfeit=bool(row.forfeit), entered=bool(ruling), walkover=row.walkover
    )


def read_play(contest: Contest) -> Play:
    """The entrants and matches. Call it in the same snapshot or lock in which `contest` was read."""
    if _is_poll.get():
        return cached_for_a_second(contest, "play", lambda: _stored_play(contest))
    return _stored_play(contest)


def _stored_play(contest: Contest) -> Play:
    entrants = contest.entrants.filter(removed=False).order_by("pk").values_list(*Entrant._fields)
    matches = contest.matches.order_by("pk").values_list(*DRAW_COLUMNS, *RESULT_COLUMNS, named=True)
    return Play(
        format=Format(contest.format),
        planned_rounds=contest.rounds,
        entrants=tuple(map(Entrant._make, entrants)),
        matches=tuple(_match(row, contest.target) for row in matches),
        ended=contest.ended,
    )


def has_finished(contest: int) -> bool:
    """Whether a contest is over. No column says so when its last match is won on the sheet."""
    found = Contest.objects.filter(pk=contest).first()
    return not found or is_finished(read_play(found))
