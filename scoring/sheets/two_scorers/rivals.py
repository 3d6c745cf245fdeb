"""The hands that an entry may be: the one in its place, one removed from there, or the one just before."""

from datetime import timedelta

from scoring.common.times import moment
from scoring.models import Hand
from scoring.sheets.actions.submission import Submission
from scoring.sheets.game import Game, PlayedHand, Scored

from .likeness import alike, entered_together


def _first_serial(posted: Submission) -> int | None:
    """The first place that this entry may belong to. A serial, unlike a number, survives removals."""
    if posted.clash and posted.clash.answer == "next":
        # A phone moves its serial on as its earlier hands find their places.
        return max(posted.clash.serial + 1, posted.serial or 0)
    return posted.clash.serial if posted.clash else posted.serial


def rival_of(game: Game, posted: Submission) -> PlayedHand | None:
    """The saved hand that this entry claims to be."""
    if (serial := _first_serial(posted)) is not None:
        return game.saved_as(serial)
    return game.hands[posted.number - 1] if posted.number < game.next_number else None


def _near(hand: PlayedHand, ago: timedelta | None) -> bool:
    return ago is not None and entered_together(hand.entered_at, moment(ago))


def _by_another_phone(hand: PlayedHand, posted: Submission) -> bool:
    return bool(hand.scorers and posted.scorer) and posted.scorer not in hand.scorers.split()


def _withdrew(game: Game, posted: Submission, hand: PlayedHand) -> bool:
    withdrawn = Hand.objects.filter(sheet=game.sheet, serial=hand.serial, withdrawn=True)
    return posted.scorer in hand.scorers.split() and withdrawn.exists()


def removed_rival(game: Game, posted: Submission) -> PlayedHand | None:
    """A removed hand that was saved in this entry's place, or by another phone as this one was begun."""
    serial = _first_serial(posted)
    if posted.begun is None or serial is None:
        return None
    for hand in (hand for hand in game.all_hands if hand.removed):
        if hand.serial >= serial and not _withdrew(game, posted, hand):
            return hand
        if not posted.clash and _by_another_phone(hand, posted) and _near(hand, posted.begun):
            return hand
    return None


def passes_for(posted: Submission, mine: Scored, hand: PlayedHand) -> bool:
    """An entry with no `begun` is taken for a like hand that was entered at about the same time."""
    return posted.begun is None and alike(mine, hand.now) and _near(hand, posted.age)


def echoed(game: Game, posted: Submission, mine: Scored, serial: int) -> PlayedHand | None:
    """The hand before this one, if another phone saved it moments before this entry was begun."""
    before = next((hand for hand in reversed(game.hands) if hand.serial < serial), None)
    if not before or posted.clash or not _by_another_phone(before, posted):
        return None
    return before if _near(before, posted.begun) or passes_for(posted, mine, before) else None
