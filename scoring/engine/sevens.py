"""The point for the most sevens, with the sixes to break a tie among those level on the most."""

from collections.abc import Iterator, Mapping, Sequence

from .answers import TIE, Pick
from .cards import SUITS
from .entry import Entry
from .problem import Problem
from .scheme import Point

EACH_VALUE = len(SUITS)

Limits = Sequence[tuple[int, int]]
"""For each side, the fewest and the most that it can hold of one value."""


def _shares(limits: Limits, left: int = EACH_VALUE) -> Iterator[tuple[int, ...]]:
    """Every way to share out the four cards."""
    if not limits:
        yield from [()] if left == 0 else []
        return
    (least, most), *others = limits
    for count in range(least, min(most, left) + 1):
        yield from ((count, *rest) for rest in _shares(others, left - count))


def _outcomes(ranks: Sequence[Limits], level: Sequence[int]) -> set[Pick]:
    """Who can end with the point, of the sides that are `level` so far."""
    if len(level) == 1 or not ranks:
        return {level[0] if len(level) == 1 else TIE}
    leading = set()
    for share in _shares(ranks[0]):
        most = max(share[side - 1] for side in level)
        leading.add(tuple(side for side in level if share[side - 1] == most))
    return {outcome for sides in leading for outcome in _outcomes(ranks[1:], sides)}


def _as_counted(entry: Entry, field: str) -> Limits:
    return [(0, EACH_VALUE) if count is None else (count, count) for count in entry.counts(field)]


def sevens_winner(entry: Entry, point: Point) -> Pick | None:
    """The side or the tie that was picked, or else that the counts leave no doubt of."""
    if (pick := entry.pick(point)) is not None:
        return pick
    outcomes = _outcomes([_as_counted(entry, field) for field, _value in point.ranks], entry.sides)
    return outcomes.pop() if len(outcomes) == 1 else None


def check_sevens(entry: Entry, point: Point) -> Iterator[Problem]:
    """Check the counts of sevens and sixes, without regard to the piles."""
    for field, _value in point.ranks:
        if not next(_shares(_as_counted(entry, field)), None):
            found = sum(filter(None, entry.counts(field)))
            yield Problem(point.field, f"{field}-sum", found=found, limit=EACH_VALUE)
            return
    if sevens_winner(entry, point) is None:
        field = next(field for field, _value in point.ranks if None in entry.counts(field))
        yield Problem(point.field, f"{field}-missing")


def _room(cards: int | None, coins: int | None) -> int:
    """The most cards of one value that a pile has room for: one of the four is a coin, three are not."""
    other_suits = EACH_VALUE - 1 if cards is None else min(EACH_VALUE - 1, cards - (coins or 0))
    return min(other_suits + (coins != 0), EACH_VALUE if cards is None else cards)


def check_sevens_in_piles(
    entry: Entry, point: Point, coins: Sequence[Mapping[int, Point]]
) -> Iterator[Problem]:
    """Check the sevens against the piles. `coins` are those that each side is said to hold, by value."""
    ranks = []
    for field, value in point.ranks:
        limits = []
        elsewhere = any(value in held for held in coins)
        piles = zip(entry.sides, entry.counts(field), entry.cards.counts, entry.denari.counts, strict=True)
        for side, count, cards, denari in piles:
            least = int(value in coins[side - 1])
            most = _room(cards, denari)
            if elsewhere and not least:
                most = min(most, EACH_VALUE - 1)
            if count is not None and not least <= count <= most:
                yield Problem(point.field, f"{field}-too-{'few' if count < least else 'many'}", side, count)
                return
            limits.append((least, most) if count is None else (count, count))
        ranks.append(limits)
    for side, cards in enumerate(entry.cards.counts, 1):
        if cards is not None and sum(limits[side - 1][0] for limits in ranks) > cards:
            yield Problem(point.field, "pick-contradicted")
            return
    if sevens_winner(entry, point) not in _outcomes(ranks, entry.sides):
        yield Problem(point.field, "pick-contradicted")
