"""Everybody meets everybody, alone or in pools; who goes on; and which corrections would change that."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from .formats import THROUGH_A_POOL, first_byes
from .neighbours import Pair
from .play import Entrant, Format, Play
from .ranking import Line, standings


def round_of_all(entrants: Sequence[Entrant], number: int) -> Iterator[Pair]:
    """One round of a round robin, by the circle method. In an odd number, the bye is the fixed seat."""
    circle = [entrant.id for entrant in sorted(entrants, key=lambda entrant: entrant.lot)]
    fixed = None if len(circle) % 2 else circle.pop()
    turned = circle[number - 1 :] + circle[: number - 1]
    yield turned[0], fixed
    for place in range(1, len(turned) // 2 + 1):
        yield turned[place], turned[-place]


class Tie(NamedTuple):
    """A shared rank that decides who goes on."""

    level: list[Entrant]
    places: int

    def is_settled_by(self, through: Collection[int]) -> bool:
        return sum(entrant.id in through for entrant in self.level) == self.places


def _still_in(play: Play) -> list[list[Line]]:
    return [[line for line in pool if not line.entrant.left] for pool in standings(play)]


def ties(play: Play) -> Iterator[Tie]:
    for pool in _still_in(play):
        first, rest = pool[:THROUGH_A_POOL], pool[THROUGH_A_POOL:]
        if rest and (rank := rest[0].rank) == first[-1].rank:
            level = [line.entrant for line in pool if line.rank == rank]
            yield Tie(level, places=sum(line.rank == rank for line in first))


def _seeding(line: Line) -> tuple[Fraction | int, ...]:
    """A sort key across pools. It takes averages for a game, since pools differ in size."""
    return *(-Fraction(figure, line.played) for figure in line.merit), line.entrant.lot


def _best_placed_first(pools: Sequence[Sequence[Line]]) -> list[Entrant]:
    return [
        line.entrant
        for place in range(THROUGH_A_POOL)
        for line in sorted((pool[place] for pool in pools if place < len(pool)), key=_seeding)
    ]


def going_on(play: Play, through: Collection[int]) -> list[Entrant]:
    """Who leaves the pools: their winners, then their runners-up. `through` settles the ties."""
    passed_over = {entrant.id for tie in ties(play) for entrant in tie.level} - set(through)
    pools = [[line for line in pool if line.entrant.id not in passed_over] for pool in _still_in(play)]
    return _best_placed_first(pools)


def _went_on(play: Play) -> set[int]:
    return {side for match in play.matches if match.in_knockout for side in match.sides}


def _as_they_went_on(play: Play) -> list[list[Line]]:
    """The pools' standings, where whoever withdrew in the knockout keeps the rank that took it there."""
    went_on = _went_on(play)
    entrants = tuple(each._replace(left=None) if each.id in went_on else each for each in play.entrants)
    return standings(replace(play, entrants=entrants))


def _with_byes(play: Play) -> set[int]:
    """Of those who went on from the pools, the ones whose results earn a bye."""
    if play.format is not Format.POOLS or not (went_on := _went_on(play)):
        return set()
    pools = [[line for line in pool if line.entrant.id in went_on] for pool in _as_they_went_on(play)]
    placed = _best_placed_first(pools)
    return {entrant.id for entrant in placed[: first_byes(len(placed))]}


def _claims(play: Play) -> set[tuple[int, int, bool]]:
    """Each entrant left in a pool, one who went on from no better a rank, and whether they are level."""
    went_on = _went_on(play)
    return {
        (behind.entrant.id, ahead.entrant.id, behind.rank == ahead.rank)
        for pool in _as_they_went_on(play)
        for behind in pool
        for ahead in pool
        if ahead.entrant.id in went_on and behind.entrant.id not in went_on
        if not behind.entrant.left and behind.rank <= ahead.rank
    }


def invalidated_round(before: Play, after: Play) -> int | None:
    """The first knockout round under way that the corrected results would have filled otherwise."""
    for was, now in zip(before.matches, after.matches, strict=True):
        if was.in_knockout and was.round < before.round and was.winner != now.winner:
            return was.round + 1
    if _claims(after) - _claims(before) or _with_byes(after) != _with_byes(before):
        return next(match.round for match in before.matches if match.in_knockout)
    return None
