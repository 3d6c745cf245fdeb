"""The totals at the top of a sheet."""

from dataclasses import dataclass
from typing import Any, Self

from scoring.game import Game

from .component import Component, isolated, sides_of


@dataclass(frozen=True)
class Board(Component):
    template = "scoring/parts/board.html"

    names: tuple[str, ...]
    totals: tuple[int, ...]
    scopas: tuple[int, ...]
    target: int
    winner: int | None
    dealing_side: int
    dealer: str

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(
            names=game.names,
            totals=game.standing.totals,
            scopas=game.open_scopas,
            target=game.sheet.target,
            winner=game.standing.winner,
            dealing_side=game.sheet.seating.side_of(game.dealer),
            dealer=game.seats[game.dealer - 1],
        )

    @property
    def dealer_name(self) -> str:
        return isolated(self.dealer)

    @property
    def tiles(self) -> list[dict[str, Any]]:
        return [
            {"side": side, "total": total, "scopas": scopas}
            for side, total, scopas in zip(sides_of(self.names), self.totals, self.scopas, strict=True)
        ]
