"""The question in totals: "How many scopas did Anna make in hand 3?" It is derived, never stored."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.models import Tap
from scoring.sheets.game import Game, PendingTap, PlayedHand

State = Tap.State


class ScopaQuestion(NamedTuple):
    serial: int
    side: int
    saved: bool
    """False for the hand being played."""
    least: int
    most: int
    late: int
    """How many of its taps the hand has not counted. They may belong to the next one."""
    stamp: str
    """Changes with whatever the question rests on, so that an answer applies only to what was shown."""


def surely_apart(devices: Sequence[str]) -> int:
    """How many of these phones' taps are surely different scopas: no phone taps the same one twice."""
    return max(Counter(devices).values(), default=0)


def _stamp(*facts: object) -> str:
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:8]


def _about_saved(hand: PlayedHand, side: int, taps: Sequence[PendingTap]) -> ScopaQuestion:
    count, states = hand.now.entry.scopas[side - 1], Counter(tap.state for tap in taps)
    totals = [count - states[State.DOUBTED] - states[State.LATE_MINUS], count]
    totals += [total for whose, total in hand.other_scopas if whose == side]
    least, most = max(0, min(totals)), max(totals) + states[State.LATE]
    stamp = _stamp(hand.version, totals, taps)
    return ScopaQuestion(hand.serial, side, True, least, most, states[State.LATE], stamp)


def _about_open(game: Game, side: int, taps: Sequence[PendingTap]) -> Iterator[ScopaQuestion]:
    ids = {tap.uid for tap in taps}
    if any(tap.twin in ids for tap in taps):
        least = surely_apart([tap.device for tap in taps if not tap.hand_in_doubt])
        yield ScopaQuestion(game.open_serial, side, False, least, len(taps), 0, _stamp(taps))


def scopa_questions(game: Game) -> Iterator[ScopaQuestion]:
    """One for each hand and side at most, oldest first."""
    asked: dict[tuple[int, int], list[PendingTap]] = {}
    for tap in game.taps:
        if tap.state != State.OPEN:
            asked.setdefault((tap.serial, tap.side), []).append(tap)
    sides = range(1, game.sheet.seating.sides + 1)
    for hand in game.hands:
        for side in sides if asked or hand.other_scopas else ():
            if (hand.serial, side) in asked or side in dict(hand.other_scopas):
                yield _about_saved(hand, side, asked.get((hand.serial, side), []))
    for side in sides if game.taps and not game.standing.winner else ():
        yield from _about_open(game, side, [tap for tap in game.open_taps if tap.side == side])
