"""How two players, or two teams, have done against each other. Only finished games count."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from .games import ListedGame

Rival = frozenset[str]
"""The ids of a player, or of partners."""


class Meeting(NamedTuple):
    game: ListedGame
    sides: tuple[int, int]
    """The side of each rival in it."""

    @property
    def winner(self) -> int:
        """1 or 2, or 0 if a third side won."""
        return self.sides.index(side) + 1 if (side := self.game.summary.winner) in self.sides else 0


class Balance(NamedTuple):
    won: int = 0
    lost: int = 0


class Taken(NamedTuple):
    first: int
    second: int
    in_all: int


def only_rivals(games: Sequence[ListedGame]) -> tuple[Rival, Rival] | None:
    """The two sides that play every one of these games, as they sat in the last."""
    if len({frozenset(game.sides) for game in games}) != 1 or games[-1].table.sides != 2:
        return None
    first, second = games[-1].sides
    return first, second


def meetings(games: Iterable[ListedGame], rivals: tuple[Rival, Rival]) -> Iterator[Meeting]:
    """The games in which they sat on different sides, finished or not."""
    for game in games:
        seated = list(enumerate(game.sides, 1))
        first, second = (next((side for side, ids in seated if rival <= ids), 0) for rival in rivals)
        if first and second and first != second:
            yield Meeting(game, (first, second))


class Rivalry:
    def __init__(self, games: Iterable[ListedGame], rivals: tuple[Rival, Rival]) -> None:
        self.finished = [each for each in meetings(games, rivals) if each.game.summary.winner]
        self.results = [each.winner for each in self.finished]

    @property
    def won(self) -> tuple[int, int]:
        return self.results.count(1), self.results.count(2)

    @property
    def streak(self) -> int:
        """The wins in a row of whichever rival won last."""
        last = self.results[-1] if self.results else 0
        return sum(1 for _ in takewhile(lambda winner: winner == last, reversed(self.results))) if last else 0

    @property
    def points(self) -> dict[str, Taken]:
        """For each point that is known to have been played, how often each rival took it."""
        by_first, by_second, in_all = (Counter[str]() for _ in range(3))
        for game, (first, second) in self.finished:
            for point, taken in game.summary.awards.items():
                by_first[point] += taken[first]
                by_second[point] += taken[second]
                in_all[point] += sum(taken)
            by_first["scopas"] += game.summary.scopas[first - 1]
            by_second["scopas"] += game.summary.scopas[second - 1]
        in_all["scopas"] = by_first["scopas"] + by_second["scopas"]
        return {
            point: Taken(by_first[point], by_second[point], count) for point, count in in_all.items() if count
        }


def against_each(games: Iterable[ListedGame], player: str) -> dict[str, Balance]:
    """For each opponent, the games that this player won, and those that the opponent won."""
    met, won, lost = (Counter[str]() for _ in range(3))
    for game in games:
        if (winner := game.summary.winner) and (own := game.side_of(player)):
            for side, others in enumerate(game.sides, 1):
                if side != own:
                    met.update(others)
                    won.update(others if winner == own else ())
                    lost.update(others if winner == side else ())
    return {other: Balance(won[other], lost[other]) for other in sorted(met, key=lambda id: (-met[id], id))}


def partnerships(games: Iterable[ListedGame]) -> dict[Rival, Balance]:
    """How each team has done, the most wins first."""
    teams: dict[Rival, Balance] = {}
    for game in games:
        if game.table.teams and game.summary.winner:
            for side, team in enumerate(game.sides, 1):
                so_far, has_won = teams.get(team, Balance()), side == game.summary.winner
                teams[team] = Balance(so_far.won + has_won, so_far.lost + (not has_won))
    return dict(sorted(teams.items(), key=lambda item: (-item[1].won, item[1].lost, sorted(item[0]))))
