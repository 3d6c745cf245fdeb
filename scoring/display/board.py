"""The tiles at the top of a sheet: each side's total and its scopas."""

from dataclasses import dataclass
from typing import Any, Self

from scoring.game import Game
from scoring.wording.games import GameWords

from .component import Component, sides_of


@dataclass(frozen=True)
class Board(Component):
    template = "scoring/parts/board.html"

    names: tuple[str, ...]
    totals: tuple[int, ...]
    scopas: tuple[int, ...]
    target: int
    winner: int | None
    can_score: bool
    words: GameWords

    @classmethod
    def of(cls, game: Game) -> Self:
        totals, winner = game.standing.totals, game.winner
        return cls(
            game.names, totals, game.open_scopas, game.sheet.target, winner, game.can_score, game.words
        )

    @property
    def tiles(self) -> list[dict[str, Any]]:
        return [
            {"side": side, "total": total, "scopas": scopas}
            for side, total, scopas in zip(sides_of(self.names), self.totals, self.scopas, strict=True)
        ]
