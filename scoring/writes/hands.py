"""Recording a hand, exactly once, however many phones send it and however often."""

import hashlib
import json
from dataclasses import dataclass

from scoring.engine import Entry, HouseRules
from scoring.game import Game, PlayedHand, Scored
from scoring.limits import MAX_HANDS, MAX_SERIAL
from scoring.models import Hand, Receipt, Tap
from scoring.refusals import Refusal

from .corrections import checked, replaces, rewrite
from .lock import nothing_to_write, writing


@dataclass(frozen=True)
class Submission:
    """A posted hand. docs/formats.md describes each field."""

    number: int
    entry: Entry
    request_id: str = ""
    amends: tuple[str, ...] = ()
    serial: int | None = None
    rules: HouseRules | None = None
    clash: str = ""
    seen: frozenset[str] | None = None
    add_taps: frozenset[str] = frozenset()
    skip_taps: frozenset[str] = frozenset()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def record_hand(key: str, posted: Submission) -> int:
    """Returns the serial of the hand that now stands for this entry."""
    entry_digest = _digest(json.dumps(posted.entry.to_fields()))
    with writing(key) as game:
        ids = [_digest(each) for each in (posted.request_id, *posted.amends) if each]
        receipts = {
            each.request_id: each for each in Receipt.objects.filter(sheet=game.sheet, request_id__in=ids)
        }
        if receipt := receipts.get(_digest(posted.request_id)):
            if receipt.entry_digest != entry_digest:
                raise Refusal("request-reused")
            nothing_to_write()
            return receipt.serial

        rival = _rival(game, posted)
        rules = posted.rules or (rival.now.rules if rival else game.sheet.rules)
        mine = checked(_with_added_taps(game, posted), rules)
        if rival:
            own = any(
                (each.serial, each.version) == (rival.serial, rival.version) for each in receipts.values()
            )
            serial, version = rival.serial, _settle_clash(game, posted, mine, rival, own)
        else:
            serial, version = _append(game, posted, mine), 1

        _close_seen_taps(game, posted, serial)
        if posted.request_id:
            Receipt.objects.create(
                sheet=game.sheet,
                request_id=_digest(posted.request_id),
                entry_digest=entry_digest,
                serial=serial,
                version=version,
            )
        elif version is None and not posted.seen:
            nothing_to_write()
        return serial


def _rival(game: Game, posted: Submission) -> PlayedHand | None:
    """The saved hand that this entry claims to be. A serial, unlike a number, survives removals."""
    if posted.clash == "next":
        return None
    if posted.serial is not None:
        return game.saved_as(posted.serial)
    return game.hands[posted.number - 1] if posted.number < game.next_number else None


def _with_added_taps(game: Game, posted: Submission) -> Entry:
    taps = Tap.objects.filter(sheet=game.sheet, uid__in=posted.add_taps).exclude(state=Tap.State.CLOSED)
    return posted.entry.with_more_scopas([tap.side for tap in taps]) if posted.add_taps else posted.entry


def _settle_clash(game: Game, posted: Submission, mine: Scored, rival: PlayedHand, own: bool) -> int | None:
    """Returns the version written, if any. `own`: the rival is this phone's own unanswered try."""
    if own or replaces(posted.clash, rival):
        return rewrite(game, rival, mine)
    if posted.clash == "keep" or mine.score.same_result(rival.now.score):
        return None
    raise Refusal("taken", mine=mine, rival=rival)


def _append(game: Game, posted: Submission, mine: Scored) -> int:
    if game.standing.winner:
        raise Refusal("game-over")
    if len(game.hands) >= MAX_HANDS or game.open_serial > MAX_SERIAL:
        raise Refusal("full")
    ahead = posted.number > game.next_number if posted.serial is None else posted.serial > game.open_serial
    if ahead and posted.clash != "next":
        raise Refusal("not-next")
    if posted.seen is not None:
        known = posted.seen | posted.add_taps | posted.skip_taps
        if unseen := [tap for tap in game.open_taps if tap.uid not in known]:
            raise Refusal("unseen-scopas", mine=mine, unseen=unseen)

    Hand.objects.create(
        sheet=game.sheet, serial=game.open_serial, entry=mine.text, house_rules=mine.rules.code
    )
    if game.open_taps:
        Tap.objects.filter(sheet=game.sheet, state=Tap.State.OPEN).update(state=Tap.State.COUNTED)
    return game.open_serial


def _close_seen_taps(game: Game, posted: Submission, serial: int) -> None:
    """The entry has counted these taps, so none may later be offered as a correction to it."""
    late = (posted.seen or frozenset()) - {tap.uid for tap in game.open_taps}
    if not late:
        return
    Tap.objects.filter(sheet=game.sheet, uid__in=late, state=Tap.State.LATE).update(state=Tap.State.COUNTED)
    on_their_way = [
        Tap(sheet=game.sheet, uid=uid, serial=serial, side=0, state=Tap.State.CLOSED) for uid in late
    ]
    Tap.objects.bulk_create(on_their_way, ignore_conflicts=True)
