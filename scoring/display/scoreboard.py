"""A game as a room sees it, on a tablet or a TV."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from scoring.game import Game
from scoring.series.tally import Tally
from scoring.wording.games import GameWords

from .component import Component, isolated
from .history import HandPoints
from .notices import Victory, why_it_goes_on

LONG_NAME = 13
"""Beyond so many letters, names take two lines in smaller type."""


class Panel(NamedTuple):
    side: int
    name: str
    total: int
    scopas: int
    """Those of the hand being played."""
    dealer: str
    """The name of the player who deals, if that is one of this side's."""


@dataclass(frozen=True)
class Scoreboard(Component):
    template = "scoring/parts/scoreboard.html"
    size = "inner"

    key: str
    address: str
    series_key: str
    """The viewing one."""
    onward: bool
    """Whether the series' screen is to take over."""
    all_games: str
    """The address of the room's screen, if this is one of its games enlarged."""
    panels: tuple[Panel, ...]
    teams: bool
    number: int
    target: int
    goes_on: str
    victory: Victory | None
    last_hand: HandPoints | None
    tally: Tally | None
    words: GameWords

    @classmethod
    def of(cls, game: Game, address: str, onward: bool = False, all_games: str = "") -> Self:
        standing, seating = game.standing, game.sheet.seating
        dealers = {seating.side_of(game.dealer): isolated(game.seats[game.dealer - 1])}
        sides = zip(game.names, game.totals, game.open_scopas, strict=True)
        counted = game.hands[: standing.counted]
        return cls(
            key=game.key,
            address=address,
            series_key=game.in_series.viewing_key,
            onward=onward,
            all_games=all_games,
            panels=tuple(
                Panel(side, name, total, scopas, dealers.get(side, ""))
                for side, (name, total, scopas) in enumerate(sides, 1)
            ),
            teams=seating.teams,
            number=game.next_number,
            target=game.sheet.target,
            goes_on=why_it_goes_on(standing),
            victory=Victory.of(game, game.winner) if game.winner else None,
            last_hand=HandPoints(game.names, counted[-1].now) if counted else None,
            tally=Tally(game.sheet) if game.games_in_series > 1 else None,
            words=game.words,
        )

    @property
    def three_digits(self) -> bool:
        return any(panel.total > 99 for panel in self.panels)

    @property
    def long_names(self) -> bool:
        return any(len(panel.name) > LONG_NAME for panel in self.panels)
