"""The series on a sheet: the games won by those who play it, and the way to its page."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from scoring.game import Game
from scoring.series.standings import standings_of

from .component import Component


class Wins(NamedTuple):
    side: int
    name: str
    won: int


def games_won(game: Game) -> tuple[Wins, ...]:
    """Partners share a figure unless they have won different numbers of games."""
    table = game.sheet.seating
    won = standings_of(game).won_by(game.sheet.players)
    if all(count == won[seat % table.sides] for seat, count in enumerate(won)):
        return tuple(Wins(side, name, won[side - 1]) for side, name in enumerate(game.names, 1))
    return tuple(Wins(table.side_of(seat), name, won[seat - 1]) for seat, name in enumerate(game.seats, 1))


@dataclass(frozen=True)
class SeriesSoFar(Component):
    template = "scoring/parts/series.html"

    key: str
    wins: tuple[Wins, ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.key, games_won(game))
