"""The games won between a sheet's very sides: tonight, and in the whole series."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from django.db.models import F
from django.utils.translation import gettext as _

from scoring.common.names import player_id
from scoring.common.tables import side_names
from scoring.models import Sheet

from .evenings import Evening, tonight
from .summary import lineup_order

LAST_RESULTS = 10


class Wins(NamedTuple):
    side: int
    name: str
    won: int


class Tally:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.names = side_names(sheet.seating, sheet.players)
        side_at: dict[int | None, int] = {place: side for side, place in enumerate(lineup_order(sheet), 1)}
        won = Sheet.objects.filter(series=sheet.series_id, lineup=sheet.lineup).exclude(lineup_winner=None)
        in_order = won.order_by(F("played_from").asc(nulls_first=True), "pk")
        self.results = [
            (time, side_at[place]) for time, place in in_order.values_list("played_from", "lineup_winner")
        ]
        """When each finished game was played, and which of this sheet's sides won it."""

    def _wins(self, winners: Sequence[int]) -> list[Wins]:
        return [Wins(side, name, winners.count(side)) for side, name in enumerate(self.names, 1)]

    @cached_property
    def all_time(self) -> list[Wins]:
        return self._wins([side for _time, side in self.results])

    @cached_property
    def evening(self) -> Evening | None:
        """Tonight, if this game is part of it."""
        evening = tonight(self.sheet.series_id)
        return evening if evening and evening.holds(self.sheet) else None

    @cached_property
    def tonight(self) -> list[Wins]:
        """Each side's wins tonight. Empty until one of these sides has won tonight."""
        if not (evening := self.evening):
            return []
        winners = [side for time, side in self.results if time and evening.start <= time <= evening.end]
        return self._wins(winners) if winners else []

    @property
    def in_all(self) -> list[Wins]:
        """Each side's wins in the series. Empty if they are the same as tonight's."""
        return self.all_time if self.results and self.all_time != self.tonight else []

    @property
    def until(self) -> int:
        """When tonight is over, for a page that stays open."""
        return self.evening.over_at if self.evening else 0

    @property
    def is_level(self) -> bool:
        return len({each.won for each in self.tonight}) == 1

    @property
    def last_results(self) -> list[int]:
        """The sides that won, up to this game."""
        own = self.sheet.played_from
        return [side for time, side in self.results if time is None or (own and time <= own)][-LAST_RESULTS:]


class Mark(NamedTuple):
    """One result."""

    side: int
    name: str
    initial: str


def marks(results: Iterable[int], names: Sequence[str]) -> tuple[Mark, ...]:
    """A mark for each result. Rivals who share an initial get their sides' numbers instead."""
    initials = [player_id(name)[:1].upper() for name in names]
    if initials[0] == initials[1]:
        initials = ["1", "2"]
    third_side = Mark(0, _("Another side"), "–")
    return tuple(Mark(side, names[side - 1], initials[side - 1]) if side else third_side for side in results)
