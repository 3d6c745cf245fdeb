"""Recording a hand, exactly once, however many phones send it and however often."""

import hashlib
import json
from collections.abc import Collection

from scoring.game import Game, PlayedHand, Scored
from scoring.limits import MAX_HANDS, MAX_SERIAL
from scoring.models import Hand, Receipt, Tap
from scoring.refusals import Refusal

from .corrections import checked, rewrite, update_hand
from .hand_taps import HandTaps
from .lock import nothing_to_write, writing
from .submission import Clash, Submission


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _receipts(game: Game, request_ids: Collection[str]) -> dict[str, Receipt]:
    digests = [_digest(each) for each in request_ids if each]
    return {
        each.request_id: each for each in Receipt.objects.filter(sheet=game.sheet, request_id__in=digests)
    }


def _wrote(receipts: Collection[Receipt], hand: PlayedHand) -> bool:
    return any((each.serial, each.version) == (hand.serial, hand.version) for each in receipts)


def record_hand(key: str, posted: Submission) -> int:
    """Returns the serial of the hand that now stands for this entry."""
    entry_digest = _digest(json.dumps(posted.entry.to_fields()))
    with writing(key) as game:
        receipts = _receipts(game, (posted.request_id, *posted.amends))
        if receipt := receipts.get(_digest(posted.request_id)):
            if receipt.entry_digest != entry_digest:
                raise Refusal("request-reused")
            nothing_to_write()
            return receipt.serial

        rival = _rival(game, posted)
        serial = rival.serial if rival else game.open_serial
        taps = HandTaps(game, posted, serial)
        mine = checked(taps.entry(), posted.rules or (rival.now.rules if rival else game.sheet.rules))
        version = None
        if not rival:
            _append(game, posted, mine)
            taps.count_in_new_hand(mine)
            version = 1
        elif _wrote(receipts.values(), rival) or posted.clash == Clash.about(rival, "replace"):
            version = rewrite(game, rival, mine)
            taps.count_in_replaced_hand()
        elif posted.clash != Clash.about(rival, "keep") and not mine.score.same_result(rival.now.score):
            raise Refusal("taken", mine=mine, rival=rival)
        taps.close_late_ones()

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
    if posted.clash:
        return game.saved_as(posted.clash.serial + (posted.clash.answer == "next"))
    if posted.serial is not None:
        return game.saved_as(posted.serial)
    return game.hands[posted.number - 1] if posted.number < game.next_number else None


def _append(game: Game, posted: Submission, mine: Scored) -> None:
    if game.standing.winner:
        raise Refusal("game-over")
    if len(game.hands) >= MAX_HANDS or game.open_serial > MAX_SERIAL:
        raise Refusal("full")
    ahead = posted.number > game.next_number if posted.serial is None else posted.serial > game.open_serial
    if ahead and not posted.clash:
        raise Refusal("not-next")
    Hand.objects.create(
        sheet=game.sheet, serial=game.open_serial, entry=mine.text, house_rules=mine.rules.code
    )


def withdraw_hand(key: str, request_ids: Collection[str], taps: Collection[str]) -> None:
    """A phone has removed a hand that it took for unsent. A try may have arrived, or be on its way yet."""
    with writing(key) as game:
        own = _receipts(game, request_ids)
        receipts = Receipt.objects.filter(sheet=game.sheet)
        for hand in game.hands:
            # It stays if another phone has saved or changed it too.
            made_here = any((each.serial, each.version) == (hand.serial, 1) for each in own.values())
            if made_here and _wrote(own.values(), hand):
                others = receipts.filter(serial=hand.serial).exclude(request_id__in=own)
                if not others.exists():
                    update_hand(game, hand, removed=True)
        receipts.bulk_create(
            Receipt(sheet=game.sheet, request_id=digest, serial=0)
            for digest in set(map(_digest, request_ids)) - own.keys()
        )
        Tap.objects.filter(sheet=game.sheet, uid__in=taps, state__in=(Tap.State.OPEN, Tap.State.LATE)).update(
            state=Tap.State.CLOSED
        )
