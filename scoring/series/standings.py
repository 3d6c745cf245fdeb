"""Who has played and won how many games of a series. A player is a name; an unnamed player is their seat."""

import json
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple
from unicodedata import normalize

from scoring.caches import MB, remembered, weight
from scoring.game import Game
from scoring.tables import Table

from .summary import Summary


def player_id(name: str, seat: int = 0) -> str:
    """Equal for two spellings of one player. No name starts with a space, as a seat's id does."""
    return normalize("NFC", name.strip().casefold()) or f" {seat}"


class Player(NamedTuple):
    id: str
    name: str
    """In its most used spelling; empty for a seat."""
    sat: int
    """In how many games, finished or not. The rest is over finished games."""
    played: int
    won: int
    scopas: int

    @property
    def seat(self) -> int | None:
        return None if self.name else int(self.id)


class Standings:
    """Counts for each spelling, so that a game can be taken out again exactly as it went in."""

    def __init__(self, text: str = "{}") -> None:
        self.counts: dict[str, list[int]] = json.loads(text)

    def count(self, table: Table, names: Sequence[str], summary: Summary, times: int = 1) -> None:
        """Add a game, or with -1 take it out. A team's win and scopas count for each partner."""
        seats: dict[str, list[int]] = {}
        for seat, name in enumerate(names, 1):
            seats.setdefault(player_id(name, seat), []).append(seat)
        for player, (first, *others) in seats.items():
            sides = {table.side_of(seat) for seat in (first, *others)}
            result = [1, summary.winner in sides, sum(summary.scopas[side - 1] for side in sides)]
            spelling = names[first - 1] or player
            had = self.counts.pop(spelling, [0, 0, 0, 0])
            counts = [1, *(result if summary.winner else [0, 0, 0])]
            if had[0] + times > 0:
                self.counts[spelling] = [old + times * new for old, new in zip(had, counts, strict=True)]
        self.__dict__.pop("players", None)

    @property
    def bytes_held(self) -> int:
        """With `players`, which may be worked out later."""
        return 3 * weight(self.counts)

    @property
    def text(self) -> str:
        return json.dumps(self.counts, ensure_ascii=False, separators=(",", ":"), sort_keys=True)

    @cached_property
    def players(self) -> dict[str, Player]:
        """By id, the most wins first, then the fewest games."""
        spellings: dict[str, list[str]] = {}
        for spelling in sorted(self.counts, key=lambda spelling: (-self.counts[spelling][0], spelling)):
            spellings.setdefault(spelling if spelling[0] == " " else player_id(spelling), []).append(spelling)
        players = (
            Player(
                player,
                "" if player[0] == " " else used[0],
                *map(sum, zip(*(self.counts[spelling] for spelling in used), strict=True)),
            )
            for player, used in spellings.items()
        )
        return {each.id: each for each in sorted(players, key=lambda each: (-each.won, each.played, each.id))}

    def won_by(self, names: Sequence[str]) -> list[int]:
        """For each seat of a game."""
        found = (self.players.get(player_id(name, seat)) for seat, name in enumerate(names, 1))
        return [player.won if player else 0 for player in found]


@remembered(4 * MB)
def read_standings(text: str) -> Standings:
    """Shared between requests: do not count into it."""
    return Standings(text)


def standings_of(game: Game) -> Standings:
    """Those of its series."""
    return read_standings(game.in_series.standings_text)
