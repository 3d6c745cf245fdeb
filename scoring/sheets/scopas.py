"""The question about scopas: "How many did Anna make in hand 3?" It is derived from the taps on each read."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple


class NotedTap(NamedTuple):
    uid: str
    serial: int
    side: int
    device: str
    taken_back: bool


class Counted(NamedTuple):
    """What a hand has made of the taps. The hand being played has counted all of its own."""

    serial: int
    scopas: Sequence[int]
    seen: frozenset[str]


class ScopaQuestion(NamedTuple):
    serial: int
    number: int
    side: int
    counted: int
    least: int
    most: int
    unseen: list[str]
    """The taps that the hand has not counted. They may belong to the next one."""
    stamp: str
    """Changes with whatever the question rests on, so that an answer applies only to what was shown."""


def scopa_questions(
    hands: Sequence[Counted], taps: Sequence[NotedTap], doubts: Iterable[Sequence[int]]
) -> Iterator[ScopaQuestion]:
    """Oldest first. A side is asked about if two phones tapped for it, or its taps are not those counted.

    Each of the `doubts` is a serial, a side and a total, which are to be asked about in any case.
    """
    side_of = {tap.uid: tap.side for tap in taps}
    standing: dict[tuple[int, int], list[NotedTap]] = defaultdict(list)
    other_totals: dict[tuple[int, int], list[int]] = defaultdict(list)
    for tap in taps:
        if not tap.taken_back:
            standing[tap.serial, tap.side].append(tap)
    for serial, side, total in doubts:
        other_totals[serial, side].append(total)

    for number, hand in enumerate(hands, 1):
        for side, count in enumerate(hand.scopas, 1):
            own, others = standing[hand.serial, side], other_totals[hand.serial, side]
            ids, seen = {tap.uid for tap in own}, {uid for uid in hand.seen if side_of.get(uid) == side}
            by_phone = Counter(tap.device for tap in own)
            if ids == seen and len(by_phone) < 2 and not others:
                continue
            unseen = sorted(ids - seen)
            # No phone taps one scopa twice, so only the other phones' taps may be repeats.
            repeats = len(own) - max(by_phone.values(), default=0)
            fewest = count - len(seen - ids) - max(0, repeats - len(unseen))
            totals = [max(0, fewest), count + len(unseen), *others]
            stamp = hashlib.sha256(repr((number, count, sorted(ids), others)).encode()).hexdigest()[:8]
            yield ScopaQuestion(hand.serial, number, side, count, min(totals), max(totals), unseen, stamp)
