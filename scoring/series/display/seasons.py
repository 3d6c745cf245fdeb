"""A group's seasons, which start in the month that it has chosen, and their months."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, tzinfo
from typing import NamedTuple

from scoring.common.times import shown
from scoring.series.statistics.games import ListedGame
from scoring.sheets.evenings import by_evening, time_of


class Month(NamedTuple):
    code: str
    """Such as "2026-03"."""
    start: datetime
    games: list[ListedGame]


class Seasons:
    def __init__(self, games: Iterable[ListedGame], first_month: int, zone: tzinfo) -> None:
        """An evening that passes midnight stays whole, in the month in which it began."""
        self.first_month, self.zone = first_month, zone
        self.months: dict[str, Month] = {}
        for evening in by_evening(games):
            if evening[0].played_from is not None:
                start = time_of(evening[0].played_from).astimezone(zone)
                code = f"{start.year:04}-{start.month:02}"
                self.months.setdefault(code, Month(code, start, [])).games.extend(evening)
        self.by_year: dict[int, list[Month]] = defaultdict(list)
        for month in self.months.values():
            self.by_year[self.year_of(month.start)].append(month)

    def year_of(self, time: datetime) -> int:
        """The year in which a time's season began."""
        local = time.astimezone(self.zone)
        return local.year - (local.month < self.first_month)

    def name(self, year: int) -> str:
        return str(year) if self.first_month == 1 else f"{year}–{(year + 1) % 100:02}"

    def month_name(self, month: Month, skeleton: str) -> str:
        return shown(month.start, self.zone, skeleton)

    def games_of(self, year: int) -> list[ListedGame]:
        return [game for month in self.by_year.get(year, ()) for game in month.games]
