"""Drawing a contest's next round."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import count, cycle
from random import Random
from typing import NamedTuple

from .bracket import first_round
from .formats import first_stage_end, is_finished, leaves_the_first_stage, pool_sizes
from .neighbours import Pair, pair_neighbours
from .play import Format, Match, Play, Stage
from .pools import going_on, round_of_all


class Drawn(NamedTuple):
    stage: Stage
    table: int | None
    first: int
    second: int | None
    forfeit: int | None
    """The side that has withdrawn."""


def with_lots(play: Play, random: Random) -> Play:
    """The draw before the first round. Pools are dealt there and back, which keeps the best seeds apart."""
    order = sorted(play.entrants, key=lambda entrant: entrant.lot)
    if not play.plan.seeded:
        random.shuffle(order)
    pools = range(1, len(pool_sizes(play.plan, len(order))) + 1)
    dealt = cycle([*pools, *reversed(pools)] if play.format is Format.POOLS else [None])
    drawn = {each.id: each._replace(lot=lot, pool=next(dealt)) for lot, each in enumerate(order)}
    return replace(play, entrants=tuple(drawn[entrant.id] for entrant in play.entrants))


def free_seat(play: Play) -> Match | None:
    """The bye that a latecomer fills: in the smallest pool, and against the last seed."""
    if play.format is Format.ROUNDS:
        byes = [] if play.knockout or not play.in_play else play.of_round(play.round)
        byes = [match for match in byes if not play.by_id[match.first].left]
    else:
        byes = play.of_round(1) if play.round == 1 and not play.ended else []
    sizes = Counter(entrant.pool for entrant in play.entrants)

    def preference(bye: Match) -> tuple[int, ...]:
        waiting = play.by_id[bye.first]
        return -sizes[waiting.pool], not waiting.left, waiting.lot

    return max((match for match in byes if match.is_bye), key=preference, default=None)


def can_join_next_round(play: Play) -> bool:
    return play.format is Format.ROUNDS and play.round < first_stage_end(play) and not is_finished(play)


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
    if len(winners) == len(losers) == 2 and not play.plan.share_third:
        yield Stage.THIRD, (losers[0], losers[1])


def _pairs(play: Play, through: Collection[int]) -> list[tuple[Stage, Pair]]:
    if play.knockout:
        return list(_later_in_knockout(play))
    if play.format is Format.KNOCKOUT:
        by_lot = sorted(play.entrants, key=lambda entrant: entrant.lot)
        return [(Stage.KNOCKOUT, pair) for pair in first_round(by_lot)]
    if leaves_the_first_stage(play):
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
