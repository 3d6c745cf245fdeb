"""Every write to a sheet goes through `writing`: lock the series, check the key, write, and summarise."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal
from scoring.common.times import in_utc
from scoring.models import Series
from scoring.sheets.game import Game
from scoring.sheets.match import InContest
from scoring.sheets.queries import game_of, open_game
from scoring.sheets.summary import COLUMNS, summarise


def _locked(key: str) -> Game:
    """Raising the revision is also what takes the lock."""
    now = timezone.now()
    Series.objects.filter(sheets__scoring_key=key).update(revision=F("revision") + 1, changed_at=now)
    game = open_game(key)
    if not game.can_score:
        raise Refusal("read-only")
    sheet: Any = game.sheet
    # On PostgreSQL, the game may have moved to another series while this waited for the first one's lock.
    return game if in_utc(sheet.series_changed_at) == now else _locked(key)


@contextmanager
def writing(key: str, *, in_a_match: bool = False) -> Iterator[Game]:
    """Yield the game as it is once the lock is held. A refusal undoes everything, the revision too.

    A contest's match is refused, unless the write is one that a table may make `in_a_match`.
    """
    with transaction.atomic():
        game = _locked(key)
        if game.in_contest and not in_a_match:
            raise not_for_a_table()
        with while_open(game.in_contest) if game.in_contest else nullcontext():
            yield game
        if game.sheet.pk and not transaction.get_rollback():
            sheet = game.sheet
            sheet.changed_in = game.revision
            summarise(game_of(sheet)).save(update_fields=[*COLUMNS, "changed_in"])


def rollback() -> None:
    """The write was done before: leave the revision alone, so that no phone is woken."""
    transaction.set_rollback(True)


def not_for_a_table() -> Refusal:
    return Refusal("forbidden", _("This is a contest’s match: only the organiser can change that."))


def _why_it_is_over(match: InContest) -> Refusal:
    if match.ruling:
        reason = _("The organiser has entered this match’s result, so this does not count.")
    elif match.is_past:
        reason = _("This match’s round is over, so this does not count.")
    else:
        return Refusal(
            "game-over", _("The game is won. If that is a mistake, correct the hand that is wrong.")
        )
    return Refusal("game-over", reason + " " + _("A wrong result is corrected at the organiser’s desk."))


@contextmanager
def while_open(match: InContest) -> Iterator[None]:
    """Around a write. One that was done before changes nothing, and so is answered as it was then."""
    try:
        yield
    except Refusal as refusal:
        if match.closed or refusal.cause == "game-over":
            raise _why_it_is_over(match) from None
        raise
    if match.closed and not transaction.get_rollback():
        raise _why_it_is_over(match)
