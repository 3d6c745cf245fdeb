"""Where a scorer's entry goes: at the end, into a hand that another phone saved, or before one."""

import json
from datetime import datetime

from django.db.models import F

from scoring.common.limits import MAX_HANDS, MAX_SERIAL
from scoring.common.refusals import Refusal
from scoring.common.tables import MAX_SEATS
from scoring.common.times import moment
from scoring.engine import HouseRules, check
from scoring.models import Hand, Receipt, Tap
from scoring.sheets.actions.corrections import HandInQuestion, checked, rewrite, with_settled_scopas
from scoring.sheets.actions.submission import BEFORE, Clash, Submission
from scoring.sheets.game import Game, PlayedHand, Scored

from .reckoning import Reckoning, Totals
from .rivals import echoed, passes_for, removed_rival, rival_of
from .tap_states import apply_event

Placed = tuple[int, int | None]
"""The hand's serial, and the version that this entry wrote, if it wrote one."""


def _entered_at(posted: Submission) -> datetime | None:
    return None if posted.age is None else moment(posted.age)


def _as_stored(totals: Totals) -> str:
    """A question offers every total from a side's least to its most, so only those two are kept."""
    by_side = [[pair for pair in totals if pair[0] == side] for side in dict(totals)]
    return json.dumps(sorted({end(pairs) for pairs in by_side for end in (min, max)}))


def _require_room(game: Game) -> None:
    if len(game.hands) >= MAX_HANDS or game.open_serial > MAX_SERIAL:
        raise Refusal("full")


def _store(game: Game, posted: Submission, mine: Scored, serial: int, version: int, others: Totals) -> None:
    Hand.objects.create(
        sheet=game.sheet,
        serial=serial,
        version=version,
        entry=mine.text,
        house_rules=mine.rules.code,
        scorers=posted.scorer,
        entered_at=_entered_at(posted),
        other_scopas=_as_stored(others),
    )


def append(game: Game, posted: Submission, mine: Scored, others: Totals) -> None:
    if game.standing.winner:
        raise Refusal("game-over")
    _require_room(game)
    ahead = posted.number > game.next_number if posted.serial is None else posted.serial > game.open_serial
    if ahead and not posted.clash:
        raise Refusal("not-next")
    _store(game, posted, mine, game.open_serial, 1, others)


def _doubt(game: Game, hand: PlayedHand, totals: Totals, scopas: tuple[int, ...]) -> None:
    """Have the table asked about these, unless it has answered already."""
    new = {(side, n) for side, n in totals if side not in hand.settled_sides and n != scopas[side - 1]}
    if new:
        others = _as_stored({*hand.other_scopas, *new})
        Hand.objects.filter(sheet=game.sheet, serial=hand.serial).update(other_scopas=others)


def _doubt_the_others(game: Game, reckoning: Reckoning) -> None:
    for serial, totals in reckoning.taken_from().items():
        hand = game.hand(serial)
        _doubt(game, hand, totals, hand.now.entry.scopas)


def _add(game: Game, posted: Submission, reckoning: Reckoning, mine: Scored) -> Placed:
    _doubt_the_others(game, reckoning)
    append(game, posted, mine, reckoning.lower_totals())
    reckoning.count_taps()
    reckoning.leave_unseen_taps_late()
    return game.open_serial, 1


def _ask_again(game: Game, moved: list[PlayedHand], doubts: dict[int, Totals]) -> None:
    """The table answered for these under other numbers, and so perhaps of other hands."""
    answers = Tap.objects.filter(sheet=game.sheet, serial__gte=moved[0].serial).answers()
    answered = set(answers.values_list("serial", "side"))
    for hand in moved:
        scopas = enumerate(hand.now.entry.scopas, 1)
        again = {
            (side, n) for side, n in scopas if side in hand.settled_sides or (hand.serial, side) in answered
        }
        others = _as_stored({*hand.other_scopas, *again, *doubts.get(hand.serial, ())})
        Hand.objects.filter(sheet=game.sheet, serial=hand.serial).update(
            other_scopas=others, settled_sides="[]"
        )
    answers.put_hand_in_doubt()
    answers.update(device="")


def _insert(game: Game, posted: Submission, serial: int, rules: HouseRules) -> Placed:
    """The entries from this serial on each move to the next, with a version that nobody has seen there."""
    _require_room(game)
    reckoning = Reckoning(game, posted, serial, displaces=True)
    mine = checked(game, reckoning.entry, rules)
    moved = [hand for hand in game.all_hands if hand.serial >= serial]
    _ask_again(game, moved, reckoning.taken_from())
    newest = max(hand.version for hand in moved)
    for hand in reversed(moved):
        on = {"serial": hand.serial + 1, "version": F("version") + (newest + 1 - hand.version)}
        for model in (Hand, Receipt):
            model.objects.filter(sheet=game.sheet, serial=hand.serial).update(**on)
    Tap.objects.filter(sheet=game.sheet, serial__gte=serial).update(serial=F("serial") + 1)
    _store(game, posted, mine, serial, newest + 1, reckoning.lower_totals())
    reckoning.count_taps()
    return serial, newest + 1


def _with_scopas_of(rival: PlayedHand, mine: Scored) -> Scored:
    """Choosing a version says nothing of the scopas, which are the other question's."""
    entry = mine.entry.with_scopas(dict(enumerate(rival.now.entry.scopas, 1)))
    return mine if rival.now.score.written or check(entry, mine.rules) else Scored.of(entry, mine.rules)


def _add_scorer(game: Game, hand: PlayedHand, scorer: str) -> None:
    scorers = " ".join(dict.fromkeys([scorer, *hand.scorers.split()[:MAX_SEATS]]))
    Hand.objects.filter(sheet=game.sheet, serial=hand.serial).update(scorers=scorers)


def _merge(game: Game, reckoning: Reckoning, hand: PlayedHand, mine: Scored, stands: Scored) -> Placed:
    """The entry is this hand, which now reads as `stands`. Other counts of scopas are asked about."""
    _doubt_the_others(game, reckoning)
    version = None if stands is hand.now else rewrite(game, hand, stands)
    # A hand written as points need not say all its scopas, and scores the same whatever they were.
    if not (mine.score.written or stands.score.written):
        totals = {*enumerate(mine.entry.scopas, 1), *reckoning.lower_totals()}
        _doubt(game, hand, totals, stands.entry.scopas)
    reckoning.count_taps()
    _add_scorer(game, hand, reckoning.posted.scorer)
    return hand.serial, version


def _amend(game: Game, posted: Submission, own: PlayedHand) -> Placed:
    reckoning = Reckoning(game, posted, own.serial)
    mine = checked(game, reckoning.entry, posted.rules or own.now.rules)
    return _merge(game, reckoning, own, mine, stands=with_settled_scopas(own, mine))


def _in_place_of(
    game: Game, posted: Submission, reckoning: Reckoning, mine: Scored, removed: PlayedHand
) -> Placed:
    """Only the table can say whether a removed hand is to come back."""
    if posted.clash == Clash.about(removed, "replace"):
        return _add(game, posted, reckoning, mine)
    if posted.clash != Clash.about(removed, "keep"):
        raise HandInQuestion("taken", mine, removed)
    apply_event("withdraw", Tap.objects.filter(sheet=game.sheet, uid__in=posted.seen or ()))
    return removed.serial, None


def place(game: Game, posted: Submission, own: PlayedHand | None) -> Placed:
    """`own` is the hand that an earlier try of this entry wrote, if nobody has changed it since."""
    if own:
        return _amend(game, posted, own)

    rival = rival_of(game, posted)
    rules = posted.rules or (rival.now.rules if rival else game.sheet.rules)
    # An answer counts only if it names the rival as it is now.
    answer = posted.clash.answer if rival and posted.clash and posted.clash.is_about(rival) else None
    if rival and answer == BEFORE:
        return _insert(game, posted, rival.serial, rules)

    reckoning = Reckoning(game, posted, rival.serial if rival else game.open_serial)
    mine = checked(game, reckoning.entry, rules)
    if not rival and (removed := removed_rival(game, posted)):
        return _in_place_of(game, posted, reckoning, mine, removed)
    if before := echoed(game, posted, mine, reckoning.serial):
        raise HandInQuestion("taken", mine, before, echo=True)
    if not rival:
        return _add(game, posted, reckoning, mine)
    if answer == "replace":
        return _merge(game, reckoning, rival, mine, stands=_with_scopas_of(rival, mine))
    if answer == "keep" or passes_for(posted, mine, rival):
        return _merge(game, reckoning, rival, mine, stands=rival.now)
    raise HandInQuestion("taken", with_settled_scopas(rival, mine), rival)
