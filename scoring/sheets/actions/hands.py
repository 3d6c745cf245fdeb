"""Recording a hand, exactly once, however many phones send it and however often."""

import hashlib
import json
from collections.abc import Collection

from scoring.common.refusals import Refusal
from scoring.models import Hand, Receipt, Tap
from scoring.sheets.game import Game, PlayedHand
from scoring.sheets.two_scorers.placing import place
from scoring.sheets.two_scorers.tap_states import apply_event

from .corrections import update_hand
from .lock import rollback, writing
from .quotas import require_receipts
from .submission import Submission


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _receipts(game: Game, request_ids: Collection[str]) -> dict[str, Receipt]:
    digests = [_digest(each) for each in request_ids if each]
    if not digests:
        return {}
    found = Receipt.objects.filter(sheet=game.sheet, request_id__in=digests)
    return {each.request_id: each for each in found}


def _wrote(receipts: Collection[Receipt], hand: PlayedHand) -> bool:
    return any((each.serial, each.version) == (hand.serial, hand.version) for each in receipts)


def record_hand(key: str, posted: Submission) -> int:
    """Returns the serial of the hand that now stands for this entry."""
    entry_digest = _digest(json.dumps(posted.entry.to_fields()))
    with writing(key, in_a_match=True) as game:
        receipts = _receipts(game, (posted.request_id, *posted.amends))
        if receipt := receipts.get(_digest(posted.request_id)):
            if receipt.entry_digest != entry_digest:
                raise Refusal("request-reused")
            rollback()
            return receipt.serial

        own = (
            next((hand for hand in game.hands if _wrote(receipts.values(), hand)), None) if receipts else None
        )
        serial, version = place(game, posted, own)
        if posted.request_id:
            # An entry that adds a hand, last or before others, is bounded by the hands.
            if (
                serial != game.open_serial
                and not Hand.objects.filter(sheet=game.sheet, serial=game.open_serial).exists()
            ):
                require_receipts(game, 1)
            Receipt.objects.create(
                sheet=game.sheet,
                request_id=_digest(posted.request_id),
                entry_digest=entry_digest,
                serial=serial,
                version=version,
            )
        return serial


def withdraw_hand(key: str, request_ids: Collection[str], taps: Collection[str]) -> None:
    """A phone has removed a hand that it took for unsent. A try may have arrived, or be on its way yet."""
    with writing(key, in_a_match=True) as game:
        own = _receipts(game, request_ids)
        receipts = Receipt.objects.filter(sheet=game.sheet)
        for hand in game.hands:
            # It stays if another phone has saved or changed it too.
            made_here = any((each.serial, each.version) == (hand.serial, 1) for each in own.values())
            if made_here and _wrote(own.values(), hand):
                others = receipts.filter(serial=hand.serial).exclude(request_id__in=own)
                if not others.exists():
                    update_hand(game, hand, removed=True, withdrawn=True)
        on_their_way = set(map(_digest, request_ids)) - own.keys()
        require_receipts(game, len(on_their_way))
        receipts.bulk_create(
            Receipt(sheet=game.sheet, request_id=digest, serial=0) for digest in on_their_way
        )
        apply_event("withdraw", Tap.objects.filter(sheet=game.sheet, uid__in=taps))
