"""Who sits at the table, and what each side is called."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from .names import player_id


@dataclass(frozen=True)
class Table:
    """Seats alternate between sides: with two sides, seats 1 and 3 are partners."""

    code: str
    sides: int
    seats: int

    @property
    def teams(self) -> bool:
        return self.seats > self.sides

    def side_of(self, seat: int) -> int:
        return (seat - 1) % self.sides + 1

    def by_side(self, players: Sequence[str]) -> list[list[str]]:
        return [list(players[side :: self.sides]) for side in range(self.sides)]


TABLES = {
    table.code: table
    for table in (
        *(Table(str(players), players, players) for players in range(2, 7)),
        Table("2v2", 2, 4),
        Table("3v3", 2, 6),
        Table("2v2v2", 3, 6),
    )
}
USUAL_TABLES = {"scopone": "2v2"}
"""Any other game starts with two players."""
ONLY_TABLES = {"scopone": ("2", "4", "2v2")}
"""Scopone is for four. Two sides may each be named as one player, as in a contest."""
RARE_TABLES = ("5", "6", "3v3", "2v2v2")
MAX_SEATS = max(table.seats for table in TABLES.values())
MAX_SIDES = max(table.sides for table in TABLES.values())


def usual_table(game: str) -> str:
    return USUAL_TABLES.get(game, "2")


def seats_game(table: str, game: str) -> bool:
    return table in ONLY_TABLES.get(game, TABLES)


def other_pairings(table: Table, players: Sequence[str]) -> list[list[str]]:
    """The two other ways to seat four in pairs. An unnamed player is only a seat, and cannot move."""
    if table.code != "2v2" or not all(players):
        return []
    first, second, third, fourth = players
    return [[first, third, second, fourth], [first, second, fourth, third]]


def _told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """Somebody who is called "Player 2" and the unnamed seat 2 each take their seat's number."""
    folded = [player_id(name) for name in names]
    uses = Counter(folded)
    return tuple(
        f"{seat}·{name}" if uses[plain] > 1 else name
        for seat, (name, plain) in enumerate(zip(names, folded, strict=True), 1)
    )


def seat_names(players: Sequence[str]) -> tuple[str, ...]:
    return _told_apart(
        [name or _("Player %(seat)d") % {"seat": seat} for seat, name in enumerate(players, 1)]
    )


def side_names(table: Table, players: Sequence[str]) -> tuple[str, ...]:
    shown = table.by_side(seat_names(players))
    return tuple(
        " & ".join(names) if any(given) or not table.teams else _("Team %(side)d") % {"side": side}
        for side, (names, given) in enumerate(zip(shown, table.by_side(players), strict=True), 1)
    )
