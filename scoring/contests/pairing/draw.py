"""Drawing a contest's next round."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from .bracket import first_round
from .formats import POOL_ROUNDS, pool_sizes
from .neighbours import Pair, pair_neighbours
from .play import Format, Play, Stage
from .pools import going_on, round_of_all


class Drawn(NamedTuple):
    stage: Stage
    table: int | None
    first: int
    second: int | None
    forfeit: int | None
    """The side that has withdrawn."""


def with_lots(play: Play, random: Random) -> Play:
    """The draw before the first round, which also makes the pools."""
    size = len(play.entrants)
    pools = [pool for pool, seats in enumerate(pool_sizes(size), 1) for _ in range(seats)]
    entrants = (
        entrant._replace(lot=lot, pool=pools[lot] if play.format is Format.POOLS else None)
        for entrant, lot in zip(play.entrants, random.sample(range(size), size), strict=True)
    )
    return replace(play, entrants=tuple(entrants))


def leaves_the_pools(play: Play) -> bool:
    """Whether the next round is the first of the knockout after them."""
    return play.format is Format.POOLS and play.round == POOL_ROUNDS


def _sharing_the_deal(play: Play, pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Order each pair so that side 1, which deals first, is whoever has done so less often."""
    dealt = Counter(match.first for match in play.matches if not match.is_bye)
    for one, other in pairs:
        yield (other, one) if other and dealt[other] < dealt[one] else (one, other)


def _later_in_knockout(play: Play) -> Iterator[tuple[Stage, Pair]]:
    matches = play.of_round(play.round)
    winners = [match.winner for match in matches if match.winner]
    losers = [match.loser for match in matches if match.loser]
    for pair in zip(winners[::2], winners[1::2], strict=True):
        yield Stage.KNOCKOUT, pair
    if len(winners) == len(losers) == 2:
        yield Stage.THIRD, (losers[0], losers[1])


def _pairs(play: Play, through: Collection[int]) -> list[tuple[Stage, Pair]]:
    if play.matches and play.matches[-1].in_knockout:
        return list(_later_in_knockout(play))
    if play.format is Format.KNOCKOUT:
        by_lot = sorted(play.entrants, key=lambda entrant: entrant.lot)
        return [(Stage.KNOCKOUT, pair) for pair in first_round(by_lot)]
    if leaves_the_pools(play):
        placed = going_on(play, through)
        return [(Stage.KNOCKOUT, pair) for pair in first_round(placed)] if len(placed) > 1 else []
    if play.format is Format.ROUNDS:
        pairs = pair_neighbours(play) or []
    else:
        pairs = [pair for pool in play.pools() for pair in round_of_all(pool, play.round + 1)]
    return [(Stage(play.format), pair) for pair in _sharing_the_deal(play, pairs)]


def side_withdrawn(play: Play, first: int, second: int) -> int | None:
    """The side that forfeits because it has withdrawn, if any. If both have, the first to leave."""
    gone = [(left, side) for side, each in enumerate((first, second), 1) if (left := play.by_id[each].left)]
    return min(gone)[1] if gone else None


def next_round(play: Play, through: Collection[int] = ()) -> list[Drawn]:
    """Draw the next round, once the last is over. Empty if withdrawals have left no pairing."""
    tables = count(1)
    return [
        Drawn(stage, next(tables), first, second, side_withdrawn(play, first, second))
        if second
        else Drawn(stage, None, first, None, None)
        for stage, (first, second) in _pairs(play, through)
    ]
