"""The standings: wins, then points difference, then points scored, then two level entrants' own match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .formats import is_finished, last_round
from .play import Entrant, Match, Play, Stage


class Line(NamedTuple):
    entrant: Entrant
    rank: int
    played: int
    won: int
    scored: int
    conceded: int

    @property
    def difference(self) -> int:
        return self.scored - self.conceded

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.won, self.difference, self.scored


def _unranked(entrants: Sequence[Entrant], matches: Sequence[Match]) -> dict[int, Line]:
    played, won, scored, conceded = (Counter[int | None]() for _ in range(4))
    for match in matches:
        won[match.winner] += 1
        for side, own, other in zip(match.sides, match.totals, reversed(match.totals), strict=False):
            played[side] += 1
            scored[side] += own
            conceded[side] += other
    return {
        each.id: Line(each, 0, played[each.id], won[each.id], scored[each.id], conceded[each.id])
        for each in entrants
    }


def _ranked(lines: Sequence[Line], beaten: set[tuple[int | None, int | None]]) -> Iterator[Line]:
    """Those who share a rank stand in the order of the lot."""
    best_first = sorted(lines, key=lambda line: (line.merit, -line.entrant.lot), reverse=True)
    rank = 1
    for _, group in groupby(best_first, key=lambda line: line.merit):
        level = list(group)
        ids = tuple(line.entrant.id for line in level)
        if ids[::-1] in beaten:
            level.reverse()
        have_met = ids in beaten or ids[::-1] in beaten
        for place, line in enumerate(level):
            yield line._replace(rank=rank + place if have_met else rank)
        rank += len(level)


def standings(play: Play) -> list[list[Line]]:
    """For each pool, best first. They count the finished matches before any knockout."""
    counted = [match for match in play.matches if match.winner and not match.in_knockout]
    lines = _unranked(play.entrants, counted)
    beaten = {(match.winner, match.loser) for match in counted}
    return [list(_ranked([lines[each.id] for each in pool], beaten)) for pool in play.pools()]


def places(play: Play) -> dict[int, int]:
    """The final place of each entrant that has one. A knockout gives them only once its final is played."""
    if not is_finished(play):
        return {}
    last = play.of_round(play.round)
    if not last[0].in_knockout:
        return {line.entrant.id: line.rank for pool in standings(play) for line in pool}
    if play.round < last_round(play):
        return {}
    in_order = [side for match in last for side in (match.winner, match.loser)]
    if last[-1].stage is not Stage.THIRD:
        in_order += [match.loser for match in play.of_round(play.round - 1) if match.in_knockout]
    return {entrant: place for place, entrant in enumerate(filter(None, in_order), 1)}


def winners(play: Play) -> list[int]:
    return [entrant for entrant, place in places(play).items() if place == 1]
