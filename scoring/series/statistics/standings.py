"""Who has played and won how many games of a series. A player is a name; an unnamed player is their seat."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from scoring.common.names import in_text, numbered, player_id, player_ids, sort_key
from scoring.common.tables import TABLES, Table
from scoring.common.wording.terms import listed
from scoring.models import Sheet

MOST_NAMED = 4


@dataclass
class Player:
    id: str
    name: str = ""
    """In its most used spelling; empty for a seat."""
    sat: int = 0
    """In how many games, finished or not. The rest is over finished games."""
    played: int = 0
    won: int = 0
    scopas: int = 0

    @property
    def seat(self) -> int | None:
        return None if self.name else int(self.id)


class Result(NamedTuple):
    """One game, or several with the same seats and winner."""

    table: Table
    players: Sequence[str]
    winner: int | None
    games: int = 1
    scopas: Sequence[int] = ()
    """For each side, where they are wanted."""


def id_of(spelling: str) -> str:
    """A player's id, from any spelling of a name or a seat's id. " 2 marco" spells "Marco (2)"."""
    if second := re.fullmatch(" ([2-6]) (.+)", spelling):
        return player_id(numbered(second[2], int(second[1])))
    return spelling if spelling.startswith(" ") and spelling[1:].isdecimal() else player_id(spelling)


class Standings:
    """Each player's figures over some results. A team's win and scopas count for each partner."""

    def __init__(self, results: Iterable[Result]) -> None:
        players: dict[str, Player] = {}
        spellings: dict[str, Counter[str]] = defaultdict(Counter)
        for result in results:
            for seat, (name, id) in enumerate(
                zip(result.players, player_ids(result.players), strict=True), 1
            ):
                player, side = players.setdefault(id, Player(id)), result.table.side_of(seat)
                spellings[id][name] += result.games
                player.sat += result.games
                if result.winner:
                    player.played += result.games
                    player.won += result.games if side == result.winner else 0
                    player.scopas += result.scopas[side - 1] if result.scopas else 0
        for id, used in spellings.items():
            players[id].name = "" if id.startswith(" ") else max(sorted(used), key=used.__getitem__)
        ranked = sorted(players.values(), key=lambda player: (-player.won, player.played, player.id))
        self.players = {player.id: player for player in ranked}
        """By id, the most wins first, then the fewest games."""

    @property
    def ranked(self) -> list[tuple[int, Player]]:
        """Players with as many wins share a rank."""
        first_with: dict[int, int] = {}
        return [
            (first_with.setdefault(each.won, place), each)
            for place, each in enumerate(self.players.values(), 1)
        ]

    @property
    def regulars(self) -> list[Player]:
        """Without the guests, who finished one game, or under a fifth of the most. The keenest come first."""
        players = sorted(self.players.values(), key=lambda player: (-player.sat, player.id))
        most = max((player.played for player in players), default=0)
        regulars = [player for player in players if player.played >= max(min(most, 2), most / 5)]
        return regulars if len(regulars) > 1 else players

    @property
    def leaders(self) -> list[Player]:
        """The players with the most wins. Empty until somebody has won."""
        most = max((player.won for player in self.players.values()), default=0)
        return [player for player in self.players.values() if most and player.won == most]


def standings_over(sheets: QuerySet[Sheet]) -> Standings:
    """The standings of these games, by one grouped query. They lack scopas, which no column holds."""
    groups = sheets.values("table", "players", "winner").annotate(games=Count("*")).order_by()
    return Standings(
        Result(TABLES[group["table"]], group["players"], group["winner"], group["games"]) for group in groups
    )


def standings_of(series: int) -> Standings:
    return standings_over(Sheet.objects.filter(series=series))


def player_name(player: Player) -> str:
    return player.name or _("Player %(seat)d") % {"seat": player.seat}


def group_name(standings: Standings) -> str:
    """What a series with no title is called."""
    regulars = standings.regulars
    names = [in_text(name) for name in sorted(map(player_name, regulars[:MOST_NAMED]), key=sort_key)]
    return listed(names) if len(regulars) <= MOST_NAMED else ", ".join(names) + "…"
