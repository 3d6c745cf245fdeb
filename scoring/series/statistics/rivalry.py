"""How two players, or two teams, have done against each other. Only finished games count."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from scoring.sheets.tally import LAST_RESULTS

from .games import Listed

Rival = frozenset[str]
"""The ids of a player, or of partners."""


class Meeting(NamedTuple):
    game: Listed
    sides: tuple[int, int]
    """The side of each rival in it."""

    @property
    def winner(self) -> int:
        """1 or 2, or 0 if a third side won."""
        return self.sides.index(side) + 1 if (side := self.game.summary.winner) in self.sides else 0


class Share(NamedTuple):
    """How often a point went to each rival, and to neither."""

    first: int
    second: int
    neither: int = 0


class Balance(NamedTuple):
    won: int = 0
    lost: int = 0


def only_rivals(games: Sequence[Listed]) -> tuple[Rival, Rival] | None:
    """The two sides that play every one of these games, as they sat in the last."""
    tables = {(game.table.code, *game.players): game for game in games}
    if len({frozenset(game.sides) for game in tables.values()}) != 1 or games[-1].table.sides != 2:
        return None
    first, second = games[-1].sides
    return first, second


def _sides_of(game: Listed, rivals: tuple[Rival, Rival]) -> tuple[int, int] | None:
    first, second = (
        next((side for side, players in enumerate(game.sides, 1) if rival <= players), 0) for rival in rivals
    )
    return (first, second) if first and second and first != second else None


def meetings(games: Iterable[Listed], rivals: tuple[Rival, Rival]) -> Iterator[Meeting]:
    """The games in which they sat on different sides, finished or not."""
    by_table: dict[tuple[str, ...], tuple[int, int] | None] = {}
    for game in games:
        table = (game.table.code, *game.players)
        if table not in by_table:
            by_table[table] = _sides_of(game, rivals)
        if sides := by_table[table]:
            yield Meeting(game, sides)


class Rivalry:
    def __init__(self, games: Iterable[Listed], rivals: tuple[Rival, Rival]) -> None:
        self.finished = [each for each in meetings(games, rivals) if each.game.summary.winner]
        self.results = [each.winner for each in self.finished]

    @property
    def won(self) -> tuple[int, int]:
        return self.results.count(1), self.results.count(2)

    @property
    def last_results(self) -> list[int]:
        return self.results[-LAST_RESULTS:]

    @property
    def streak(self) -> int:
        """The wins in a row of whichever rival won last."""
        last = self.results[-1] if self.results else 0
        return sum(1 for _ in takewhile(lambda winner: winner == last, reversed(self.results))) if last else 0

    @property
    def shares(self) -> dict[str, Share]:
        """Hands for each point that is known to have been played, and then the scopas that were noted."""
        found: dict[str, list[int]] = {}
        scopas = [0, 0]
        for game, (first, second) in self.finished:
            for point, taken in game.summary.awards.items():
                so_far = found.setdefault(point, [0, 0, 0])
                so_far[0] += taken[first]
                so_far[1] += taken[second]
                so_far[2] += sum(taken) - taken[first] - taken[second]
            scopas[0] += game.summary.scopas[first - 1]
            scopas[1] += game.summary.scopas[second - 1]
        shares = {point: Share(*counts) for point, counts in found.items()}
        return shares | ({"scopas": Share(*scopas)} if any(scopas) else {})


def against_each(games: Iterable[Listed], player: str) -> dict[str, Balance]:
    """For each opponent, the games that this player won, and those that the opponent won."""
    met: Counter[str] = Counter()
    won: Counter[str] = Counter()
    lost: Counter[str] = Counter()
    for game in games:
        if (winner := game.summary.winner) and (own := game.side_of(player)):
            for side, others in enumerate(game.sides, 1):
                if side != own:
                    met.update(others)
                    won.update(others if winner == own else ())
                    lost.update(others if winner == side else ())
    return {other: Balance(won[other], lost[other]) for other in sorted(met, key=lambda id: (-met[id], id))}


def partnerships(games: Iterable[Listed]) -> dict[Rival, Balance]:
    """How each team has done, the most wins first."""
    teams: dict[Rival, Balance] = {}
    for game in games:
        if game.table.teams and game.summary.winner:
            for side, team in enumerate(game.sides, 1):
                so_far, has_won = teams.get(team, Balance()), side == game.summary.winner
                teams[team] = Balance(so_far.won + has_won, so_far.lost + (not has_won))
    return dict(sorted(teams.items(), key=lambda item: (-item[1].won, item[1].lost, sorted(item[0]))))
