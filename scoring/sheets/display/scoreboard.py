"""A game as a room sees it, on a tablet or a TV."""

from typing import Any

from scoring.sheets.game import Game
from scoring.sheets.tally import Tally

from .history import point_cells
from .notices import Victory, why_it_goes_on

LONG_NAME = 13
"""Beyond so many letters, names take two lines in smaller type."""


def scoreboard(game: Game, address: str) -> dict[str, Any]:
    """The context of its template. `address` is where the screen can be opened again."""
    counted = game.hands[: game.standing.counted]
    return {
        "screen": "sheets/parts/scoreboard.html",
        "game": game,
        "address": address,
        "goes_on": why_it_goes_on(game),
        "victory": Victory.of(game, game.winner) if game.winner else None,
        "last_hand": point_cells(game.names, counted[-1].now) if counted else None,
        "wins": Tally(game.sheet) if game.games_in_series > 1 else None,
        "long_names": max(map(len, game.names)) > LONG_NAME,
    }
