"""What a table may change on the sheet of a contest's match, and until when."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils.translation import gettext as _

from scoring.game import InContest
from scoring.refusals import Refusal


def not_for_a_table() -> Refusal:
    return Refusal("forbidden", _("This is a contest’s match: only the organiser can change that."))


def _why_it_is_over(match: InContest) -> Refusal:
    if match.ruling:
        reason = _("The organiser has entered this match’s result, so this does not count.")
    elif match.is_past:
        reason = _("This match’s round is over, so this does not count.")
    else:
        return Refusal(
            "game-over", _("The match is won. If that is a mistake, correct the hand that is wrong.")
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
