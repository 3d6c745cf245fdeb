"""Everybody meets everybody, alone or in pools; who goes on; and which corrections would change that."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from .formats import first_byes, is_finished, last_round, leaves_the_first_stage, round_robin_rounds
from .neighbours import Pair
from .play import Entrant, Format, Play
from .ranking import Line, standings


def round_of_all(entrants: Sequence[Entrant], number: int) -> Iterator[Pair]:
    """One round of a round robin, by the circle method. In an odd number, the bye is the fixed seat."""
    circle = [entrant.id for entrant in sorted(entrants, key=lambda entrant: entrant.lot)]
    if number > round_robin_rounds(len(circle)):  # A larger pool is still playing.
        yield from ((entrant, None) for entrant in circle)
        return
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
        first, rest = pool[: play.plan.places], pool[play.plan.places :]
        if rest and (rank := rest[0].rank) == first[-1].rank:
            level = [line.entrant for line in pool if line.rank == rank]
            yield Tie(level, places=sum(line.rank == rank for line in first))


def _seeding(line: Line) -> tuple[Fraction | int, ...]:
    """A sort key across pools. It takes averages for a game, since pools differ in size."""
    return *(-Fraction(figure, line.played or 1) for figure in line.merit), line.entrant.lot


def _best_placed_first(pools: Sequence[Sequence[Line]], places: int) -> list[Entrant]:
    return [
        line.entrant
        for place in range(places)
        for line in sorted((pool[place] for pool in pools if place < len(pool)), key=_seeding)
    ]


def going_on(play: Play, through: Collection[int]) -> list[Entrant]:
    """Who leaves the first stage: the pools' winners, then their runners-up… `through` settles the ties."""
    passed_over = {entrant.id for tie in ties(play) for entrant in tie.level} - set(through)
    pools = [[line for line in pool if line.entrant.id not in passed_over] for pool in _still_in(play)]
    return _best_placed_first(pools, play.plan.places)


def went_on(play: Play) -> set[int]:
    return {side for match in play.knockout for side in match.sides}


def knocked_out(play: Play) -> list[Entrant]:
    """Who can no longer reach a knockout's last four. The withdrawn are not among them."""
    if play.knockout:
        last_four = (match for match in play.knockout if match.round >= last_round(play) - 1)
        left_in = {side for match in last_four for side in match.sides}
        left_in |= {
            side for match in play.of_round(play.round) for side in match.sides if side != match.loser
        }
    elif leaves_the_first_stage(play) and not (play.in_play or is_finished(play)):
        level = {entrant.id for tie in ties(play) for entrant in tie.level}
        left_in = level | {entrant.id for entrant in going_on(play, level)}
    else:
        return []
    return [entrant for entrant in play.entrants if entrant.id not in left_in and not entrant.left]


def _as_they_went_on(play: Play) -> list[list[Line]]:
    """The pools' standings, where whoever withdrew in the knockout keeps the rank that took it there."""
    through = went_on(play)
    entrants = tuple(each._replace(left=None) if each.id in through else each for each in play.entrants)
    return standings(replace(play, entrants=entrants))


def _with_byes(play: Play) -> set[int]:
    """Of those who went on, the ones whose results earn a bye."""
    if play.format is Format.KNOCKOUT or not (through := went_on(play)):
        return set()
    pools = [[line for line in pool if line.entrant.id in through] for pool in _as_they_went_on(play)]
    placed = _best_placed_first(pools, play.plan.places)
    return {entrant.id for entrant in placed[: first_byes(len(placed))]}


def _claims(play: Play) -> set[tuple[int, int, bool]]:
    """Each entrant left in a pool, one who went on from no better a rank, and whether they are level."""
    through = went_on(play)
    return {
        (behind.entrant.id, ahead.entrant.id, behind.rank == ahead.rank)
        for pool in _as_they_went_on(play)
        for behind in pool
        for ahead in pool
        if ahead.entrant.id in through and behind.entrant.id not in through
        if not behind.entrant.left and behind.rank <= ahead.rank
    }


def invalidated_round(before: Play, after: Play) -> int | None:
    """The first knockout round under way that the corrected results would have filled otherwise."""
    for was, now in zip(before.matches, after.matches, strict=True):
        if was.in_knockout and was.round < before.round and was.winner != now.winner:
            return was.round + 1
    if _claims(after) - _claims(before) or _with_byes(after) != _with_byes(before):
        return before.knockout[0].round
    return None
