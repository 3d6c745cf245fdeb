"""A knockout's first round. Its matches stand in order: the winners of each two meet in the next round."""

from collections.abc import Iterator, Sequence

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


def first_round(placed: Sequence[Entrant]) -> list[Pair]:
    """Pair a knockout's first round. The best placed come first in `placed`, and get the byes."""
    size = 1 << knockout_rounds(len(placed))
    if size == 2 or placed[0].pool is None:
        return list(_first_round(placed, size))
    return [pair for half in _halves(placed) for pair in _first_round(half, size // 2)]
