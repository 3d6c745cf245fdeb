"""The series so far: games won, and the way to each game."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from scoring.game import Game
from scoring.words import score_line

from .component import Component, sides_of


def games_won(game: Game) -> tuple[int, ...]:
    winners = [each.standing.winner for each in game.series]
    return tuple(winners.count(side) for side in range(1, len(game.names) + 1))


class SeriesGame(NamedTuple):
    path: str
    """Empty for the game being shown."""
    uid: str
    score: str
    winner: int | None
    winner_name: str


@dataclass(frozen=True)
class SeriesSoFar(Component):
    template = "scoring/parts/series.html"

    names: tuple[str, ...]
    won: tuple[int, ...]
    games: tuple[SeriesGame, ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        games = tuple(
            SeriesGame(
                "" if each is game else each.path,
                each.sheet.uid.hex,
                score_line(each.standing.totals),
                winner := each.standing.winner,
                each.names[winner - 1] if winner else "",
            )
            for each in game.series
        )
        return cls(game.names, games_won(game), games)

    @property
    def tally(self) -> list[tuple[object, int]]:
        return list(zip(sides_of(self.names), self.won, strict=True))
