"""A knockout's first round. Its matches stand in order: the winners of each two meet in the next round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from .formats import first_byes, knockout_rounds
from .neighbours import Pair
from .play import Entrant


def _seeds(size: int) -> list[int]:
    """The seeds from the top of a bracket to its bottom, so that the best meet last: 0 3 1 2."""
    if size == 1:
        return [0]
    return [each for seed in _seeds(size // 2) for each in (seed, size - 1 - seed)]


def _first_round(placed: Sequence[Entrant], size: int) -> Iterator[Pair]:
    seeds = _seeds(size)
    for better, worse in zip(seeds[::2], seeds[1::2], strict=True):
        yield placed[better].id, placed[worse].id if worse < len(placed) else None


def _least_imbalance(imbalance: int, to_come: Sequence[int]) -> int:
    reachable = {imbalance}
    for lean in to_come:
        reachable = {each + way * lean for each in reachable for way in (1, -1)}
    return min(map(abs, reachable))


def _halves(placed: Sequence[Entrant]) -> list[list[Entrant]]:
    """The two of a pool go to opposite halves, and each half has room for its byes.

    An entrant with a bye fills two lines of the bracket. So a pool *leans* towards its winner's half, by the
    lines that its winner fills less those of its runner-up. A winner goes where its seed would, unless the
    leans could then no longer cancel out.
    """
    byes, size = first_byes(len(placed)), 1 << knockout_rounds(len(placed))
    lines = {entrant: 2 if seed < byes else 1 for seed, entrant in enumerate(placed)}
    pools: dict[int | None, list[Entrant]] = {}
    for entrant in placed:
        pools.setdefault(entrant.pool, []).append(entrant)
    leans = [lines[winner] - sum(lines[other] for other in others) for winner, *others in pools.values()]
    upper_seeds, upper, imbalance = _seeds(size)[: size // 2], set(), 0
    for seed, (winner, *others) in enumerate(pools.values()):
        ways = (1, -1) if seed in upper_seeds else (-1, 1)
        outlook = {way: _least_imbalance(imbalance + way * leans[seed], leans[seed + 1 :]) for way in ways}
        way = min(ways, key=outlook.__getitem__)
        imbalance += way * leans[seed]
        upper |= {winner} if way == 1 else set(others)
    return [[each for each in placed if (each in upper) == in_upper] for in_upper in (True, False)]


def _kept_apart(placed: Sequence[Entrant], size: int) -> list[Entrant]:
    """Swap two who have the same place in their pools, for as long as that makes pool-mates meet later."""
    order, byes = list(placed), first_byes(len(placed))
    line = {seed: position for position, seed in enumerate(_seeds(size))}
    place = [sum(each.pool == entrant.pool for each in placed[:seed]) for seed, entrant in enumerate(placed)]
    seeds_of = {
        each.pool: {seed for seed, mate in enumerate(order) if mate.pool == each.pool} for each in order
    }

    def closeness(seed: int, mates: set[int]) -> float:
        """Two lines meet in the round of the highest bit in which they differ."""
        return sum(size ** -(line[seed] ^ line[mate]).bit_length() for mate in mates)

    alike = [
        (one, other)
        for one, other in combinations(range(len(placed)), 2)
        if place[one] == place[other] > 0 and (one < byes) == (other < byes)
    ]
    swapped = True
    while swapped:
        swapped = False
        for one, other in alike:
            ones, others = seeds_of[order[one].pool] - {one}, seeds_of[order[other].pool] - {other}
            if closeness(other, ones) + closeness(one, others) < closeness(one, ones) + closeness(
                other, others
            ):
                seeds_of[order[one].pool], seeds_of[order[other].pool] = ones | {other}, others | {one}
                order[one], order[other], swapped = order[other], order[one], True
    return order


def first_round(placed: Sequence[Entrant]) -> list[Pair]:
    """Pair a knockout's first round. The best placed come first in `placed`, and get the byes."""
    size, from_each = 1 << knockout_rounds(len(placed)), Counter(entrant.pool for entrant in placed)
    if len(from_each) in (1, len(placed)):
        return list(_first_round(placed, size))
    if max(from_each.values()) > 2:
        return list(_first_round(_kept_apart(placed, size), size))
    return [pair for half in _halves(placed) for pair in _first_round(half, size // 2)]
