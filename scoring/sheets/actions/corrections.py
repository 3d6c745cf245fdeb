"""Correcting, removing and putting back a saved hand. Each names the version that the scorer saw."""

import json
from collections.abc import Collection
from dataclasses import replace

from scoring.common.limits import MAX_EARLIER_ENTRIES, MAX_HANDS
from scoring.common.refusals import Refusal, invalid
from scoring.common.wording.problems import describe
from scoring.engine import Entry, HouseRules, check, check_new
from scoring.models import Hand, Tap
from scoring.sheets.game import Game, PlayedHand, Scored
from scoring.sheets.two_scorers.tap_states import apply_event

from .lock import rollback, writing
from .submission import Clash


class HandInQuestion(Refusal):
    """The table must say whether its entry or a saved hand stands."""

    def __init__(self, cause: str, mine: Scored, rival: PlayedHand, echo: bool = False) -> None:
        """With `echo`, the rival is the hand before the entry's place."""
        super().__init__(cause)
        self.mine, self.rival, self.echo = mine, rival, echo


def checked(game: Game, entry: Entry, rules: HouseRules) -> Scored:
    """The entry with its score, if a real deal can give it."""
    if problems := check_new(entry, rules):
        raise invalid(describe(problems, game.names, game.words))
    return Scored.of(entry, rules)


def update_hand(game: Game, hand: PlayedHand, **changes: str | bool) -> int:
    if hand.removed and len(game.hands) >= MAX_HANDS:
        raise Refusal("full")
    row = Hand.objects.filter(sheet=game.sheet, serial=hand.serial)
    row.update(version=hand.version + 1, **{"withdrawn": False, **changes})
    return hand.version + 1


def rewrite(game: Game, hand: PlayedHand, mine: Scored) -> int:
    """Put a new entry in a hand's place, keeping the old one beside it. Returns the hand's version."""
    if replace(mine.rules, win_by_two=hand.now.rules.win_by_two) != hand.now.rules:
        # Two phones entered it under different house rules; the old entries mean nothing under the new.
        return update_hand(
            game, hand, entry=mine.text, earlier="[]", house_rules=mine.rules.code, removed=False
        )
    if mine.entry == hand.now.entry:
        return update_hand(game, hand, removed=False) if hand.removed else hand.version
    earlier = ",".join(each.text for each in (*hand.earlier, hand.now)[-MAX_EARLIER_ENTRIES:])
    return update_hand(game, hand, entry=mine.text, earlier=f"[{earlier}]", removed=False)


def _settle_tap_questions(game: Game, hand: PlayedHand, mine: Scored) -> None:
    """A scopa that a correction adds or takes off must not be added or taken off again by an answer."""
    for side, (was, now) in enumerate(zip(hand.now.entry.scopas, mine.entry.scopas, strict=True), 1):
        asking = (Tap.State.LATE,) if now > was else (Tap.State.DOUBTED, Tap.State.LATE_MINUS)
        ids = [
            tap.uid
            for tap in game.taps
            if (tap.serial, tap.side) == (hand.serial, side) and tap.state in asking
        ]
        settled = Tap.objects.filter(sheet=game.sheet, uid__in=ids[: abs(now - was)])
        apply_event("count-late" if now > was else "uncount", settled)
    drop_doubts(game, hand, [side for side in mine.entry.sides if _differ(hand.now, mine, side)])


def _differ(one: Scored, other: Scored, side: int) -> bool:
    return one.entry.scopas[side - 1] != other.entry.scopas[side - 1]


def drop_doubts(game: Game, hand: PlayedHand, sides: Collection[int], **changes: str) -> None:
    """Somebody has said how many scopas these sides made."""
    others = json.dumps([pair for pair in hand.other_scopas if pair[0] not in sides])
    Hand.objects.filter(sheet=game.sheet, serial=hand.serial).update(other_scopas=others, **changes)


def with_settled_scopas(hand: PlayedHand, mine: Scored) -> Scored:
    """An entry that was made before the table answered takes the answer, if its piles can hold it."""
    entry = mine.entry.with_scopas({side: hand.now.entry.scopas[side - 1] for side in hand.settled_sides})
    return mine if check(entry, mine.rules) else Scored.of(entry, mine.rules)


def correct_hand(key: str, serial: int, version: int, entry: Entry, clash: Clash | None = None) -> None:
    with writing(key, in_a_match=True) as game:
        hand = game.hand(serial)
        mine = checked(game, entry, hand.now.rules)
        if version != hand.version:
            mine = with_settled_scopas(hand, mine)
        if version == hand.version or clash == Clash.about(hand, "replace"):
            if rewrite(game, hand, mine) == hand.version:
                rollback()
            else:
                _settle_tap_questions(game, hand, mine)
        elif (clash and clash.answer == "keep") or (
            not hand.removed and mine.score.same_result(hand.now.score)
        ):
            rollback()
        else:
            raise HandInQuestion("stale", mine, hand)


def set_removed(key: str, serial: int, version: int, removed: bool) -> None:
    with writing(key, in_a_match=True) as game:
        hand = game.hand(serial)
        if hand.removed == removed:
            rollback()
        elif version != hand.version:
            raise Refusal("stale")
        else:
            update_hand(game, hand, removed=removed)
