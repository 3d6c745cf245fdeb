"""The games won by those who sit at one table: tonight, and in the whole series."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from scoring.game import Game
from scoring.series.evenings import Evening, read_evening
from scoring.series.standings import Player, Standings, standings_of
from scoring.series.summary import Summary
from scoring.tables import Table, seat_names, side_names

from .component import Component


class Wins(NamedTuple):
    side: int
    name: str
    won: int
    played: int = 0


def player_name(player: Player) -> str:
    name = player.name or _("Player %(seat)d") % {"seat": player.seat}
    return f"{name} ({player.namesake})" if player.namesake > 1 else name


def wins_at(table: Table, players: Sequence[str], standings: Standings) -> tuple[Wins, ...]:
    """Partners share a figure unless they have won different numbers of games."""
    won, played = standings.won_by(players), standings.played_by(players)
    if all(count == won[seat % table.sides] for seat, count in enumerate(won)):
        return tuple(
            Wins(side, name, won[side - 1], played[side - 1])
            for side, name in enumerate(side_names(table, players), 1)
        )
    seats = enumerate(seat_names(players), 1)
    return tuple(Wins(table.side_of(seat), name, won[seat - 1], played[seat - 1]) for seat, name in seats)


def is_head_to_head(wins: Sequence[Wins]) -> bool:
    """Whether these sides have shared all their games out among themselves, so that "2–1" is a score."""
    one_a_side = len({each.side for each in wins}) == len(wins)
    return bool(wins) and one_a_side and {each.played for each in wins} == {sum(each.won for each in wins)}


class Tally(NamedTuple):
    tonight: tuple[Wins, ...] = ()
    """Empty unless one of them has won tonight."""
    in_all: tuple[Wins, ...] = ()
    """Empty unless one of them has won on another evening."""
    until: int = 0
    """When tonight is over, for a page that stays open."""

    @classmethod
    def at(cls, table: Table, players: Sequence[str], standings: Standings, evening: Evening) -> Self:
        in_all = wins_at(table, players, standings)
        if not (evening.is_tonight and any(evening.standings.won_by(players))):
            return cls((), in_all if any(each.won for each in in_all) else ())
        tonight = wins_at(table, players, evening.standings)
        return cls(tonight, () if in_all == tonight else in_all, evening.over_at)

    @classmethod
    def of(cls, game: Game) -> Self:
        """An old game has no part in tonight."""
        sheet, evening = game.sheet, read_evening(game.in_series.evening_text)
        of_this_evening = evening.holds(Summary.read(sheet.summary, sheet.seating.sides))
        return cls.at(
            sheet.seating, sheet.players, standings_of(game), evening if of_this_evening else Evening()
        )

    @property
    def is_level(self) -> bool:
        return is_head_to_head(self.tonight) and len({each.won for each in self.tonight}) == 1


@dataclass(frozen=True)
class SeriesSoFar(Component):
    template = "scoring/parts/series.html"

    key: str
    wins: tuple[Wins, ...]

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(game.key, wins_at(game.sheet.seating, game.sheet.players, standings_of(game)))
