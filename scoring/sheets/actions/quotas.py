"""Whether a sheet can take more receipts and taps. Saving a new hand is never refused for want of these."""

from django.utils.translation import gettext as _

from scoring.common.limits import MAX_PENDING_TAPS, MAX_RECEIPTS, MAX_TAPS
from scoring.common.refusals import Refusal
from scoring.models import Receipt, Tap
from scoring.sheets.game import Game


def require_receipts(game: Game, more: int) -> None:
    if more and Receipt.objects.filter(sheet=game.sheet).count() + more > MAX_RECEIPTS:
        message = _(
            "This sheet has had too many entries sent or withdrawn: it takes %(most)d. "
            "You can still add new hands and correct saved ones."
        )
        raise Refusal("full", message % {"most": MAX_RECEIPTS})


def taps_left(game: Game) -> int:
    return max(0, MAX_TAPS - Tap.objects.filter(sheet=game.sheet).count())


def require_taps(game: Game, more: int) -> None:
    if more and more > taps_left(game):
        message = _(
            "This sheet has had too many taps: it takes %(most)d. Give the numbers when you enter the hand."
        )
        raise Refusal("invalid", message % {"most": MAX_TAPS})


def pending_left(game: Game) -> int:
    return max(0, MAX_PENDING_TAPS - len(game.taps))


def require_pending(game: Game, more: int) -> None:
    if more > pending_left(game):
        message = _(
            "Too many taps are waiting: a sheet takes %(most)d. Answer the questions about them first."
        )
        raise Refusal("invalid", message % {"most": MAX_PENDING_TAPS})


def open_left(game: Game) -> int:
    """Each scopa takes two cards at least."""
    return max(0, game.sheet.rules.deck // 2 - len(game.open_taps))


def too_many_in_a_hand(game: Game) -> Refusal:
    return Refusal("invalid", str(game.words.too_many))


def require_open(game: Game, more: int) -> None:
    if more > open_left(game):
        raise too_many_in_a_hand(game)
