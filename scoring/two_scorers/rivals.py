"""The hands that an entry may be: the one in its place, one removed from there, or the one just before."""

from datetime import timedelta

from scoring.game import Game, PlayedHand, Scored
from scoring.models import Hand
from scoring.times import moment
from scoring.writes.submission import Submission

from .likeness import alike, entered_together


def _first_serial(posted: Submission) -> int | None:
    """The first place that this entry may belong to. A serial, unlike a number, survives removals."""
    if posted.clash and posted.clash.answer == "next":
        # A phone moves its serial on as its earlier hands find their places.
        return max(posted.clash.serial + 1, (posted.scorer and posted.serial) or 0)
    return posted.clash.serial if posted.clash else posted.serial


def rival_of(game: Game, posted: Submission) -> PlayedHand | None:
    """The saved hand that this entry claims to be."""
    if (serial := _first_serial(posted)) is not None:
        return game.saved_as(serial)
    return game.hands[posted.number - 1] if posted.number < game.next_number else None


def removed_rival(game: Game, posted: Submission) -> PlayedHand | None:
    """A hand that was saved in this entry's place and then removed, unless its own phone withdrew it."""
    serial = _first_serial(posted)
    if posted.begun is None or serial is None:
        return None
    for hand in game.all_hands:
        if hand.removed and hand.serial >= serial:
            withdrawn = Hand.objects.filter(sheet=game.sheet, serial=hand.serial, withdrawn=True)
            if posted.scorer not in hand.scorers.split() or not withdrawn.exists():
                return hand
    return None


def _near(hand: PlayedHand, ago: timedelta | None) -> bool:
    return ago is not None and entered_together(hand.entered_at, moment(ago))


def passes_for(posted: Submission, mine: Scored, hand: PlayedHand) -> bool:
    """An entry with no `begun` is taken for a like hand that was entered at about the same time."""
    return posted.begun is None and alike(mine, hand.now) and _near(hand, posted.age)


def echoed(game: Game, posted: Submission, mine: Scored, serial: int) -> PlayedHand | None:
    """The hand before this one, if another phone saved it moments before this entry was begun."""
    before = next((hand for hand in reversed(game.hands) if hand.serial < serial), None)
    if not before or posted.clash or not before.scorers or posted.scorer in before.scorers.split():
        return None
    return before if _near(before, posted.begun) or passes_for(posted, mine, before) else None
