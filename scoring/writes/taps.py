"""Scopas noted during play, and the questions that they can raise."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.game import Game
from scoring.limits import MAX_TAPS_A_HAND
from scoring.models import Tap
from scoring.refusals import Refusal

from .corrections import checked, rewrite
from .lock import nothing_to_write, writing

SAME_SCOPA_WITHIN = timedelta(seconds=10)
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


def _has_room(game: Game) -> bool:
    return 2 * len(game.open_taps) < game.sheet.rules.deck


def _too_many() -> Refusal:
    return Refusal("invalid", _("That is more scopas than one hand can hold."))


def add_tap(key: str, posted: PostedTap) -> None:
    with writing(key) as game:
        taps = Tap.objects.filter(sheet=game.sheet)
        if taps.filter(uid=posted.uid).exists():
            return nothing_to_write()
        if posted.serial > game.open_serial:
            raise Refusal("not-next")
        saved = game.saved_as(posted.serial)
        serial = saved.serial if saved else game.open_serial
        others = list(taps.filter(serial=serial).order_by("-pk"))
        if len(others) >= MAX_TAPS_A_HAND or not (saved or _has_room(game)):
            raise _too_many()
        made_at = timezone.now() - posted.age
        taps.create(
            sheet=game.sheet,
            uid=posted.uid,
            serial=serial,
            side=posted.side,
            state=State.LATE if saved else State.OPEN,
            device=posted.device,
            made_at=made_at,
            twin=_twin(posted, made_at, others),
        )
        return None


def _twin(posted: PostedTap, made_at: datetime, others: list[Tap]) -> str:
    """Another phone's tap that may be the same scopa: it was made at about that moment, or out of touch."""
    paired = {tap.twin for tap in others if tap.device == posted.device and tap.twin}
    for tap in others:
        if (
            tap.state != State.OPEN
            or tap.side != posted.side
            or tap.device == posted.device
            or tap.uid in paired
        ):
            continue
        out_of_touch = posted.seen is not None and tap.uid not in posted.seen
        if out_of_touch or abs(made_at - tap.made_at) <= SAME_SCOPA_WITHIN:
            return tap.uid
    return ""


def answer_tap(key: str, uid: str, answer: str) -> None:
    """Take a tap back, or answer a question about it. An answer that no longer applies changes nothing."""
    with writing(key) as game:
        tap = Tap.objects.filter(sheet=game.sheet, uid=uid).first()
        if tap is None or not _apply(game, tap, answer):
            return nothing_to_write()
        tap.save()
        if tap.state == State.CLOSED:
            # Three phones may have noted one scopa: the third's question now concerns the first's tap.
            Tap.objects.filter(sheet=game.sheet, twin=uid).update(twin=tap.twin)
        return None


def _apply(game: Game, tap: Tap, answer: str) -> bool:
    in_doubt = any(other.uid == tap.twin for other in game.open_taps)
    match answer, tap.state:
        case ("minus", State.OPEN | State.LATE) | ("dismiss", State.LATE | State.LATE_MINUS):
            tap.state = State.CLOSED
        case "minus", State.COUNTED | State.DOUBTED:
            tap.state = State.LATE_MINUS
        case "one", State.OPEN if in_doubt:
            tap.state = State.CLOSED
        case "two", State.OPEN if in_doubt:
            tap.twin = ""
        case "two", State.DOUBTED:
            tap.state = State.COUNTED
        case "move", State.LATE:
            if not _has_room(game):
                raise _too_many()
            tap.state, tap.serial, tap.twin = State.OPEN, game.open_serial, ""
        case ("correct", State.LATE | State.LATE_MINUS) | ("one", State.DOUBTED):
            hand, adding = game.hand(tap.serial), tap.state == State.LATE
            if hand.removed:
                return False
            entry = hand.now.entry.with_more_scopas([tap.side], 1 if adding else -1)
            rewrite(game, hand, checked(entry, hand.now.rules))
            tap.state = State.COUNTED if adding else State.CLOSED
        case _:
            return False
    return True
