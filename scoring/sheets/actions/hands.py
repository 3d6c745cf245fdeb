"""Recording a hand exactly once, however many phones enter it and however often they send it."""

import hashlib
import json
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import F

from scoring.common.refusals import Refusal
from scoring.common.tables import MAX_SEATS
from scoring.common.times import moment
from scoring.sheets.game import Game, PlayedHand, Scored

from .corrections import HandInQuestion, checked, may_rewrite, rewrite, update_hand
from .lock import rollback, writing
from .quotas import require_hand, require_receipt
from .submission import Submission, answer_about
from .taps import doubt

SAME_HAND_WITHIN = timedelta(minutes=2)
"""A deal takes longer than this to play; two people enter the same one sooner."""


class Placed(NamedTuple):
    serial: int
    version: int | None = None
    """The version of that hand that holds this entry, if one does."""
    is_new: bool = False


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _entered_at(posted: Submission) -> datetime | None:
    return None if posted.age is None else moment(posted.age)


def _seen(game: Game, posted: Submission, serial: int) -> frozenset[str]:
    standing = (tap.uid for tap in game.taps if tap.serial == serial and not tap.taken_back)
    return frozenset(standing) if posted.seen is None else posted.seen


def _is_alone_on(hand: PlayedHand, scorer: str) -> bool:
    return set(hand.scorers) <= {scorer}


def _expected_place(game: Game, posted: Submission) -> int:
    """The index in `all_hands` where the entry's scorer expects it."""
    if posted.after is not None:
        return game.place_after(posted.after)
    if posted.serial is not None:
        return game.place_of(posted.serial)
    if posted.number > game.next_number:
        raise Refusal("not-next")
    is_next = posted.number == game.next_number
    return game.place_of(game.open_serial if is_next else game.hands[posted.number - 1].serial)


def _rival(game: Game, posted: Submission) -> PlayedHand | None:
    """The hand that this entry may be: one that another phone saved moments before, or one in its place."""
    place, entered_at = _expected_place(game, posted), _entered_at(posted)
    if posted.clash:
        # An answer holds for every hand up to the one that it names.
        after = game.place_after(posted.clash.serial)
        place = max(place, after) if posted.clash.answer == "next" else after - 1
    elif place and posted.scorer and entered_at:
        before = game.all_hands[place - 1]
        by_another = before.scorers and posted.scorer not in before.scorers
        if by_another and before.entered_at and abs(entered_at - before.entered_at) < SAME_HAND_WITHIN:
            return before
    removed = (hand for hand in game.all_hands[place:] if not _is_alone_on(hand, posted.scorer))
    return game.saved_from(place) or next(removed, None)


def _store(game: Game, posted: Submission, mine: Scored, serial: int, position: int) -> Placed:
    require_hand(game)
    game.sheet.hands.create(
        serial=serial,
        position=position,
        entry=mine.text,
        house_rules=mine.rules.code,
        scorers=posted.scorer,
        entered_at=_entered_at(posted),
        seen=" ".join(sorted(_seen(game, posted, serial))),
    )
    return Placed(serial, 1, is_new=True)


def _insert(game: Game, posted: Submission, mine: Scored, before: PlayedHand) -> Placed:
    """The later hands change their numbers, and what was tapped or answered under those may be another's."""
    place = game.place_of(before.serial)
    scopas = {hand.serial: hand.now.entry.scopas for hand in game.all_hands[place:]}
    scopas[game.open_serial] = game.open_scopas
    tapped = sorted({(tap.serial, tap.side) for tap in game.taps if tap.serial in scopas and tap.side})
    doubt(game, [[serial, side, scopas[serial][side - 1]] for serial, side in tapped])
    game.sheet.hands.filter(position__gt=place).update(position=F("position") + 1)
    serial = max(game.open_serial, *(hand.serial for hand in game.all_hands)) + 1
    return _store(game, posted, mine, serial, place + 1)


def _merge(game: Game, posted: Submission, mine: Scored | None, hand: PlayedHand) -> Placed:
    """The entry is this hand. With `mine`, it replaces what the hand says."""
    # Its scorer may have tapped this hand's scopas again. Left open, they would count in the next hand.
    game.sheet.taps.filter(serial=game.open_serial, uid__in=posted.seen or ()).update(serial=hand.serial)
    scorers = dict.fromkeys([posted.scorer, *hand.scorers[:MAX_SEATS]])
    game.sheet.hands.filter(serial=hand.serial).update(scorers=" ".join(scorers))
    return Placed(hand.serial, rewrite(game, hand, mine, _seen(game, posted, hand.serial)) if mine else None)


def _place(game: Game, posted: Submission) -> Placed:
    """For an entry that is on the sheet in no earlier edition."""
    rival = _rival(game, posted)
    mine = checked(game, posted.entry, posted.rules or (rival.now.rules if rival else game.sheet.rules))
    if not rival:
        if game.standing.winner:
            raise Refusal("game-over")
        return _store(game, posted, mine, game.open_serial, len(game.all_hands) + 1)
    match answer_about(rival, posted.clash):
        case "keep":
            return _merge(game, posted, None, rival)
        case "replace":
            return _merge(game, posted, mine, rival)
        case "before":
            return _insert(game, posted, mine, rival)
    entered_at = _entered_at(posted)
    came_first = entered_at and rival.entered_at and entered_at < rival.entered_at and not rival.removed
    raise HandInQuestion(mine, rival, both="before" if came_first else "next")


def _revise(game: Game, posted: Submission, hand: PlayedHand, version: int | None) -> Placed:
    """An earlier edition of the entry went into this hand, as that `version` of it."""
    if posted.removed:
        is_own = version == hand.version and _is_alone_on(hand, posted.scorer) and not hand.removed
        return Placed(hand.serial, update_hand(game, hand, removed=True) if is_own else version)
    mine = checked(game, posted.entry, posted.rules or hand.now.rules)
    return _merge(game, posted, mine if may_rewrite(hand, mine, version, posted.clash) else None, hand)


def record_hand(key: str, posted: Submission) -> int:
    """Returns the serial of the hand that now stands for this entry, or 0 if none does."""
    request_id, entry_digest = _digest(posted.request_id), _digest(json.dumps(posted.entry.to_fields()))
    with writing(key, in_a_match=True) as game:
        receipt = game.sheet.receipts.filter(request_id=request_id).first() if posted.request_id else None
        if receipt and posted.edition <= receipt.edition:
            if posted.edition == receipt.edition and entry_digest != receipt.entry_digest:
                raise Refusal("request-reused")
            rollback()
            return receipt.serial
        if receipt and receipt.serial:
            placed = _revise(game, posted, game.hand(receipt.serial), receipt.version)
        else:
            placed = Placed(0) if posted.removed else _place(game, posted)
        if posted.request_id:
            if not (receipt or placed.is_new):
                require_receipt(game)
            latest: dict[str, object] = {"edition": posted.edition, "entry_digest": entry_digest}
            latest |= {"serial": placed.serial, "version": placed.version}
            game.sheet.receipts.update_or_create(request_id=request_id, defaults=latest)
        return placed.serial
