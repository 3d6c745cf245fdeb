"""The standings and the final places.

Wins rank first, then fewer matches given up, points difference, points scored, and two level entrants' own
match. Whoever has withdrawn comes after all who have not.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from .formats import is_finished, last_round
from .play import Entrant, Format, Match, Play, Stage


class Line(NamedTuple):
    entrant: Entrant
    rank: int
    played: int
    won: int
    given_up: int
    scored: int
    conceded: int

    @property
    def difference(self) -> int:
        return self.scored - self.conceded

    @property
    def merit(self) -> tuple[int, int, int, int]:
        return self.won, -self.given_up, self.difference, self.scored

    @property
    def order(self) -> tuple[int, ...]:
        """A sort key: the greater ranks first."""
        return not self.entrant.left, *self.merit


def _unranked(entrants: Sequence[Entrant], matches: Sequence[Match]) -> dict[int, Line]:
    played, won, given_up, scored, conceded = (Counter[int | None]() for _ in range(5))
    for match in matches:
        won[match.winner] += 1
        given_up[match.loser] += match.forfeit
        for side, own, other in zip(match.sides, match.totals, reversed(match.totals), strict=False):
            played[side] += 1
            scored[side] += own
            conceded[side] += other
    return {
        each.id: Line(
            each, 0, played[each.id], won[each.id], given_up[each.id], scored[each.id], conceded[each.id]
        )
        for each in entrants
    }


def _ranked(lines: Sequence[Line], beaten: set[tuple[int | None, int | None]]) -> Iterator[Line]:
    """Rank a pool. Two who are level are split by their own match; others share a rank."""
    best_first = sorted(lines, key=lambda line: (line.order, -line.entrant.lot), reverse=True)
    rank = 1
    for _, group in groupby(best_first, key=lambda line: line.order):
        level = list(group)
        ids = tuple(line.entrant.id for line in level)
        if ids[::-1] in beaten:
            level.reverse()
        have_met = ids in beaten or ids[::-1] in beaten
        for place, line in enumerate(level):
            yield line._replace(rank=rank + place if have_met else rank)
        rank += len(level)


def standings(play: Play) -> list[list[Line]]:
    """Each pool's lines, best first. They count the finished matches before any knockout."""
    counted = [match for match in play.matches if match.winner and not match.in_knockout]
    lines = _unranked(play.entrants, counted)
    beaten = {(match.winner, match.loser) for match in counted}
    return [list(_ranked([lines[each.id] for each in pool], beaten)) for pool in play.pools()]


def _knockout_places(play: Play) -> dict[int, int]:
    """The places of the last four. One that withdrew has none while an entrant that stayed has none."""
    last = play.of_round(play.round)
    steps = [[side] for match in last for side in (match.winner, match.loser) if side]
    if last[-1].stage is not Stage.THIRD:
        semi_finals = (match for match in play.knockout if match.round == play.round - 1)
        steps.append([match.loser for match in semi_finals if match.loser])
    in_order = [[side for side in step if not play.by_id[side].left] for step in steps]
    if sum(map(len, in_order)) == sum(not entrant.left for entrant in play.entrants):
        in_order += [[side for side in step if play.by_id[side].left] for step in steps]
    found: dict[int, int] = {}
    for step in in_order:
        found |= dict.fromkeys(step, len(found) + 1)
    return found


def places(play: Play) -> dict[int, int]:
    """The final place of each entrant that has one. A knockout gives them only once its final is played."""
    if not is_finished(play):
        return {}
    if not play.knockout and play.format is not Format.POOLS:
        return {line.entrant.id: line.rank for pool in standings(play) for line in pool}
    return _knockout_places(play) if play.round == last_round(play) else {}


def pool_winners(play: Play) -> list[Entrant]:
    """The first of each pool, if the contest was ended before its knockout."""
    if not (play.ended and play.matches[-1].stage is Stage.POOLS):
        return []
    lines = (line for pool in standings(play) for line in pool)
    return [line.entrant for line in lines if line.rank == 1 and not line.entrant.left]


def winners(play: Play) -> list[int]:
    first = [entrant for entrant, place in places(play).items() if place == 1]
    return first or [entrant.id for entrant in pool_winners(play)]
