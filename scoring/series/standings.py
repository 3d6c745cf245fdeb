"""Who has played and won how many games of a series. A player is a name; an unnamed player is their seat.

It imports no model, since the watcher reads standings too.
"""

import json
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, Protocol

from scoring.caches import MB, remembered, weight
from scoring.names import as_namesake, namesake_in, player_id, seated
from scoring.tables import Table

if TYPE_CHECKING:
    from scoring.game import Game

    from .summary import Summary


class Played(Protocol):
    """What standings and evenings need to know of a game."""

    @property
    def id(self) -> int: ...
    @property
    def table(self) -> Table: ...
    @property
    def players(self) -> Sequence[str]: ...
    @property
    def summary(self) -> "Summary": ...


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

    @property
    def namesake(self) -> int:
        """2 for the second of that name at a table."""
        return namesake_in(self.id)[0]


def _is_seat(player: str) -> bool:
    return namesake_in(player)[1].startswith(" ")


@remembered(2 * MB)
def _spellings(names: tuple[str, ...]) -> tuple[str, ...]:
    """What each seat is counted under."""
    return tuple(
        player if _is_seat(player) else as_namesake(name, namesake_in(player)[0])
        for name, player in zip(names, seated(names), strict=True)
    )


@remembered(1 * MB)
def id_of(spelling: str) -> str:
    """From any spelling of a name, a seat's id or a namesake's."""
    nth, name = namesake_in(spelling)
    return name if name.startswith(" ") and name[1:].isdecimal() else as_namesake(player_id(name), nth)


class Standings:
    """Counts for each spelling, so that a game can be taken out again exactly as it went in."""

    def __init__(self, text: str = "{}") -> None:
        self.counts: dict[str, list[int]] = json.loads(text)

    def count(self, table: Table, names: Sequence[str], summary: "Summary", times: int = 1) -> None:
        """Add a game, or with -1 take it out. A team's win and scopas count for each partner."""
        for seat, spelling in enumerate(_spellings(tuple(names)), 1):
            side = table.side_of(seat)
            counts = (
                (1, 1, summary.winner == side, summary.scopas[side - 1]) if summary.winner else (1, 0, 0, 0)
            )
            had = self.counts.pop(spelling, [0, 0, 0, 0])
            if had[0] + times > 0:
                self.counts[spelling] = [old + times * new for old, new in zip(had, counts, strict=True)]
        self.__dict__.pop("players", None)

    @property
    def bytes_held(self) -> int:
        """With `players`, which may be worked out later."""
        return 3 * weight(self.counts)

    @property
    def text(self) -> str:
        return json.dumps(self.counts, separators=(",", ":"), sort_keys=True)

    @property
    def names(self) -> int:
        """How many count against a series' limit. A namesake adds none."""
        return sum(not spelling.startswith(" ") or _is_seat(spelling) for spelling in self.counts)

    @cached_property
    def players(self) -> dict[str, Player]:
        """By id, the most wins first, then the fewest games."""
        spellings: dict[str, list[str]] = {}
        for spelling in sorted(self.counts, key=lambda spelling: (-self.counts[spelling][0], spelling)):
            spellings.setdefault(id_of(spelling), []).append(spelling)
        players = (
            Player(
                player,
                "" if _is_seat(player) else namesake_in(used[0])[1],
                *map(sum, zip(*(self.counts[spelling] for spelling in used), strict=True)),
            )
            for player, used in spellings.items()
        )
        return {each.id: each for each in sorted(players, key=lambda each: (-each.won, each.played, each.id))}

    @property
    def leaders(self) -> list[Player]:
        """None until somebody has won."""
        most = max((player.won for player in self.players.values()), default=0)
        return [player for player in self.players.values() if most and player.won == most]

    def won_by(self, names: Sequence[str]) -> list[int]:
        """For each seat of a game."""
        return [player.won if player else 0 for player in map(self.players.get, seated(names))]

    def played_by(self, names: Sequence[str]) -> list[int]:
        return [player.played if player else 0 for player in map(self.players.get, seated(names))]


def standings_over(games: Iterable[Played]) -> Standings:
    standings = Standings()
    for game in games:
        standings.count(game.table, game.players, game.summary)
    return standings


@remembered(4 * MB)
def read_standings(text: str) -> Standings:
    """Shared between requests: do not count into it."""
    return Standings(text)


def standings_of(game: "Game") -> Standings:
    """Those of its series."""
    return read_standings(game.in_series.standings_text)
