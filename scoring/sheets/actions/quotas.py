"""Whether a sheet can take more receipts and taps. Saving a new hand is never refused for want of these."""

from django.utils.translation import gettext as _

from scoring.common.limits import MAX_HANDS, MAX_RECEIPTS, MAX_SERIAL, MAX_TAPS
from scoring.common.refusals import Refusal
from scoring.models import Receipt
from scoring.sheets.game import Game


def require_hand(game: Game) -> None:
    if len(game.hands) >= MAX_HANDS or len(game.all_hands) >= MAX_SERIAL:
        raise Refusal("full")


def require_receipt(game: Game) -> None:
    if Receipt.objects.filter(sheet=game.sheet).count() >= MAX_RECEIPTS:
        message = _(
            "This sheet has had too many changes: it takes %(most)d. "
            "You can still add new hands and correct saved ones."
        )
        raise Refusal("full", message % {"most": MAX_RECEIPTS})


def require_taps(game: Game, more: int) -> None:
    if len(game.taps) + more > MAX_TAPS:
        message = _(
            "This sheet has had too many taps: it takes %(most)d. Give the numbers when you enter the hand."
        )
        raise Refusal("invalid", message % {"most": MAX_TAPS})


def require_open(game: Game, more: int) -> None:
    """Each scopa of the hand being played takes two cards at least."""
    if more > 0 and len(game.open_taps) + more > game.sheet.rules.deck // 2:
        raise Refusal("invalid", str(game.words.too_many))
