"""Scopas noted during play, and the questions that they can raise."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from scoring.common.limits import MAX_TAPS_A_HAND
from scoring.common.refusals import Refusal
from scoring.models import Hand, Tap
from scoring.sheets.game import Game, PlayedHand
from scoring.sheets.two_scorers.tap_states import TRANSITIONS

from .lock import rollback, writing
from .quotas import require_open, require_pending, require_taps, too_many_in_a_hand

SAME_SCOPA_WITHIN = timedelta(minutes=1)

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


def add_tap(key: str, posted: PostedTap) -> None:
    with writing(key, in_a_match=True) as game:
        taps = Tap.objects.filter(sheet=game.sheet)
        if taps.filter(uid=posted.uid).exists():
            return rollback()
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
            twin=_twin(posted, made_at, others),
        )
        return None


def _state_on_arrival(game: Game, posted: PostedTap, made_at: datetime, saved: PlayedHand | None) -> State:
    if not saved:
        return State.OPEN
    if posted.side in saved.settled_sides:
        hand = Hand.objects.filter(sheet=game.sheet, serial=saved.serial)
        if hand.filter(entered_at__gte=made_at).exists():
            return State.SETTLED
    return State.LATE


def _may_be(posted: PostedTap, made_at: datetime, tap: Tap) -> bool:
    """Whether another phone's tap may be this scopa: it was made at about that moment, or out of touch."""
    out_of_touch = posted.seen is not None and tap.uid not in posted.seen
    close = out_of_touch or abs(made_at - tap.made_at) <= SAME_SCOPA_WITHIN
    return close and tap.side == posted.side and tap.device != posted.device


def _twin(posted: PostedTap, made_at: datetime, others: list[Tap]) -> str:
    standing = (tap for tap in others if tap.state not in (State.CLOSED, State.SETTLED))
    return next((tap.uid for tap in standing if _may_be(posted, made_at, tap)), "")


def take_back(key: str, uid: str) -> None:
    with writing(key, in_a_match=True) as game:
        tap = Tap.objects.filter(sheet=game.sheet, uid=uid).first()
        if not tap or not (after := TRANSITIONS["minus"].get(tap.state)):
            return rollback()
        require_pending(game, tap.state == State.COUNTED)
        tap.state = after
        tap.save()
        if after == State.CLOSED:
            # Three phones may have noted one scopa: the third's question now concerns the first's tap.
            Tap.objects.filter(sheet=game.sheet, twin=uid).update(twin=tap.twin)
        return None
