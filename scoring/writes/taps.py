"""Scopas noted during play, and the questions that they can raise."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from scoring.game import Game, PlayedHand
from scoring.limits import MAX_TAPS_A_HAND
from scoring.models import Hand, Tap
from scoring.refusals import Refusal
from scoring.two_scorers.tap_states import TRANSITIONS

from .corrections import checked, rewrite
from .lock import nothing_to_write, writing
from .room import require_open, require_pending, require_taps, too_many_in_a_hand

SAME_SCOPA_WITHIN = timedelta(seconds=10)
SAME_SCOPA_FOR_SCORERS = timedelta(minutes=1)
"""A question in totals is quick to answer, so a post that names its scorer is asked more readily."""
ANSWERS = ("minus", "one", "two", "correct", "move", "dismiss")

State = Tap.State


@dataclass(frozen=True)
class PostedTap:
    uid: str
    side: int
    serial: int
    device: str = ""
    age: timedelta = timedelta(0)
    """How long it waited on the phone."""
    seen: frozenset[str] | None = None
    """The taps that the phone knew of when it was made."""
    by_scorer: bool = False


def add_tap(key: str, posted: PostedTap) -> None:
    with writing(key, in_a_match=True) as game:
        taps = Tap.objects.filter(sheet=game.sheet)
        if taps.filter(uid=posted.uid).exists():
            return nothing_to_write()
        if posted.serial > game.open_serial:
            raise Refusal("not-next")
        saved = game.saved_as(posted.serial)
        serial = saved.serial if saved else game.open_serial
        others = list(taps.filter(serial=serial).order_by("-pk"))
        if len(others) >= MAX_TAPS_A_HAND:
            raise too_many_in_a_hand(game)
        require_open(game, 0 if saved else 1)
        require_pending(game, 1)
        require_taps(game, 1)
        made_at = timezone.now() - posted.age
        taps.create(
            sheet=game.sheet,
            uid=posted.uid,
            serial=serial,
            side=posted.side,
            state=_state_on_arrival(game, posted, made_at, saved),
            device=posted.device,
            made_at=made_at,
            twin=(_any_twin if posted.by_scorer else _twin)(posted, made_at, others),
        )
        return None


def _state_on_arrival(game: Game, posted: PostedTap, made_at: datetime, saved: PlayedHand | None) -> State:
    if not saved:
        return State.OPEN
    if posted.by_scorer and posted.side in saved.settled_sides:
        hand = Hand.objects.filter(sheet=game.sheet, serial=saved.serial)
        if hand.filter(entered_at__gte=made_at).exists():
            return State.SETTLED
    return State.LATE


def _may_be(posted: PostedTap, made_at: datetime, tap: Tap, within: timedelta) -> bool:
    """Whether another phone's tap may be this scopa: it was made at about that moment, or out of touch."""
    out_of_touch = posted.seen is not None and tap.uid not in posted.seen
    close = out_of_touch or abs(made_at - tap.made_at) <= within
    return close and tap.side == posted.side and tap.device != posted.device


def _any_twin(posted: PostedTap, made_at: datetime, others: list[Tap]) -> str:
    standing = (tap for tap in others if tap.state not in (State.CLOSED, State.SETTLED))
    return next((tap.uid for tap in standing if _may_be(posted, made_at, tap, SAME_SCOPA_FOR_SCORERS)), "")


def _twin(posted: PostedTap, made_at: datetime, others: list[Tap]) -> str:
    """Where the answers are "one" and "two", each tap is the twin of one other at most."""
    paired = {tap.twin for tap in others if tap.device == posted.device and tap.twin}
    free = (tap for tap in others if tap.state == State.OPEN and tap.uid not in paired)
    return next((tap.uid for tap in free if _may_be(posted, made_at, tap, SAME_SCOPA_WITHIN)), "")


def answer_tap(key: str, uid: str, answer: str) -> None:
    """Take a tap back, or answer a question about it. An answer that no longer applies changes nothing."""
    with writing(key, in_a_match=True) as game:
        tap = Tap.objects.filter(sheet=game.sheet, uid=uid).first()
        if tap is None or not _apply(game, tap, answer):
            return nothing_to_write()
        tap.save()
        if tap.state == State.CLOSED:
            # Three phones may have noted one scopa: the third's question now concerns the first's tap.
            Tap.objects.filter(sheet=game.sheet, twin=uid).update(twin=tap.twin)
        return None


def _apply(game: Game, tap: Tap, answer: str) -> bool:
    before, after = tap.state, TRANSITIONS.get(answer, {}).get(tap.state)
    in_doubt = any(other.uid == tap.twin for other in game.open_taps)
    if not after or answer not in ANSWERS or (before == State.OPEN and answer != "minus" and not in_doubt):
        return False
    if answer == "correct" or (answer, before) == ("one", State.DOUBTED):
        hand = game.hand(tap.serial)
        if hand.removed:
            return False
        entry = hand.now.entry.with_more_scopas([tap.side], 1 if after == State.COUNTED else -1)
        rewrite(game, hand, checked(entry, hand.now.rules))
    if before == State.COUNTED:
        require_pending(game, 1)
    if answer == "move":
        require_open(game, 1)
        tap.serial = game.open_serial
    tap.state, tap.twin = after, "" if after == State.OPEN else tap.twin
    return True
