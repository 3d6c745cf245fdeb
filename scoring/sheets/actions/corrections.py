"""Correcting, removing and putting back a saved hand. Each names what the scorer saw."""

from dataclasses import replace

from scoring.common.limits import MAX_EARLIER_ENTRIES, MAX_HANDS
from scoring.common.refusals import Refusal, invalid
from scoring.common.wording.problems import describe
from scoring.engine import Entry, HouseRules, check_new
from scoring.sheets.game import Game, PlayedHand, Scored

from .lock import rollback, writing
from .quotas import require_open, require_taps
from .submission import Clash, answer_about
from .taps import doubt, replace_taps


class HandInQuestion(Refusal):
    """The table must say whether its entry or a saved hand stands."""

    def __init__(self, mine: Scored, theirs: PlayedHand, both: str = "") -> None:
        """`both` is the answer that keeps the two, where they may be two hands."""
        super().__init__("taken" if both else "stale")
        self.mine, self.theirs, self.both = mine, theirs, both


def checked(game: Game, entry: Entry, rules: HouseRules) -> Scored:
    """The entry with its score, if a real deal can give it."""
    if problems := check_new(entry, rules):
        raise invalid(describe(problems, game.names, game.words))
    return Scored.of(entry, rules)


def update_hand(game: Game, hand: PlayedHand, **changes: str | bool) -> int:
    """Returns the hand's new version."""
    if hand.removed and len(game.hands) >= MAX_HANDS:
        raise Refusal("full")
    game.sheet.hands.filter(serial=hand.serial).update(version=hand.version + 1, **changes)
    return hand.version + 1


def rewrite(game: Game, hand: PlayedHand, mine: Scored, seen: frozenset[str]) -> int:
    """Put a new entry in a hand's place, keeping the old one beside it. Returns the hand's version."""
    game.sheet.hands.filter(serial=hand.serial).update(seen=" ".join(sorted(seen)))
    if replace(mine.rules, win_by_two=hand.now.rules.win_by_two) != hand.now.rules:
        # Two phones entered it under different house rules; the old entries mean nothing under the new.
        return update_hand(
            game, hand, entry=mine.text, earlier="[]", house_rules=mine.rules.code, removed=False
        )
    if mine.entry == hand.now.entry:
        return update_hand(game, hand, removed=False) if hand.removed else hand.version
    earlier = ",".join(each.text for each in (*hand.earlier, hand.now)[-MAX_EARLIER_ENTRIES:])
    return update_hand(game, hand, entry=mine.text, earlier=f"[{earlier}]", removed=False)


def may_rewrite(hand: PlayedHand, mine: Scored, version: int | None, clash: Clash | None) -> bool:
    """For a correction that was made from this version. If the hand has changed since, the table chooses."""
    if version == hand.version or answer_about(hand, clash) == "replace":
        return True
    if (clash and clash.answer == "keep") or (not hand.removed and mine.score.same_result(hand.now.score)):
        return False
    raise HandInQuestion(mine, hand)


def correct_hand(key: str, serial: int, version: int, entry: Entry, clash: Clash | None = None) -> None:
    """Changing a side's scopas also answers any question about them."""
    with writing(key, in_a_match=True) as game:
        hand = game.hand(serial)
        mine = checked(game, entry, hand.now.rules)
        if not may_rewrite(hand, mine, version, clash) or (mine.entry == hand.now.entry and not hand.removed):
            return rollback()
        totals = enumerate(mine.entry.scopas, 1)
        changed = {side: total for side, total in totals if total != hand.now.entry.scopas[side - 1]}
        rewrite(game, hand, mine, replace_taps(game, serial, changed, hand.seen))
        return None


def set_removed(key: str, serial: int, version: int, removed: bool) -> None:
    with writing(key, in_a_match=True) as game:
        hand = game.hand(serial)
        if hand.removed == removed:
            rollback()
        elif version != hand.version:
            raise Refusal("stale")
        else:
            update_hand(game, hand, removed=removed)


def answer_scopas(key: str, serial: int, side: int, stamp: str, total: int | None) -> None:
    """With no total, the hand's uncounted taps go to the next hand. An outdated answer does nothing."""
    with writing(key, in_a_match=True) as game:
        asked = (
            each for each in game.questions if (each.serial, each.side, each.stamp) == (serial, side, stamp)
        )
        if not (question := next(asked, None)):
            return rollback()
        unseen = game.sheet.taps.filter(uid__in=question.unseen)
        following = game.saved_from(game.place_after(serial))
        next_serial = following.serial if following else game.open_serial
        if total is None:
            require_open(game, 0 if following else len(question.unseen))
            unseen.update(serial=next_serial)
        elif serial == game.open_serial:
            require_open(game, total - question.counted)
            require_taps(game, total)
            replace_taps(game, serial, {side: total}, frozenset())
        else:
            hand = game.hand(serial)
            # A tap that was made after this hand was entered, and is not its own, may be the next hand's.
            later = unseen.filter(made_at__gt=hand.entered_at).count() if hand.entered_at else 0
            if later and total < question.counted + len(question.unseen):
                had = (following.now.entry.scopas if following else game.open_scopas)[side - 1]
                doubt(game, [[next_serial, side, had + later]])
            mine = checked(game, hand.now.entry.with_scopas({side: total}), hand.now.rules)
            rewrite(game, hand, mine, replace_taps(game, serial, {side: total}, hand.seen))
        return None
