"""An evening is a run of games with gaps of under six hours, whatever midnight does."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple, Protocol, TypeVar

from django.utils import timezone

from scoring.common.times import GAP
from scoring.models import Sheet, SheetQuerySet


class Played(Protocol):
    @property
    def played_from(self) -> int | None: ...
    @property
    def played_until(self) -> int | None: ...


AnyGame = TypeVar("AnyGame", bound=Played)


def time_of(seconds: int) -> datetime:
    """Seconds since 1970 as a time. `fromtimestamp` refuses earlier dates on Windows."""
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)


def by_evening(games: Iterable[AnyGame]) -> Iterator[list[AnyGame]]:
    """Split games that are in the order of play. Those without a date stay together."""
    evening: list[AnyGame] = []
    until = None
    for game in games:
        if game.played_from is not None and game.played_until is not None:
            if evening and (until is None or game.played_from - until >= GAP):
                yield evening
                evening = []
            until = game.played_until if until is None else max(until, game.played_until)
        evening.append(game)
    if evening:
        yield evening


class Evening(NamedTuple):
    """A series' latest evening. Its times are in seconds since 1970."""

    series: int
    start: int
    end: int

    @property
    def sheets(self) -> SheetQuerySet:
        return Sheet.objects.filter(
            series=self.series, played_from__gte=self.start, played_until__range=(self.start, self.end)
        )

    def holds(self, game: Played) -> bool:
        return game.played_from is not None and self.start <= game.played_from <= self.end

    @property
    def over_at(self) -> int:
        """When it stops being tonight, unless somebody plays on."""
        return self.end + GAP

    @property
    def is_tonight(self) -> bool:
        return timezone.now().timestamp() < self.over_at


def latest_evening(series: int) -> Evening | None:
    """None if no game has a date. An imported game that is dated years ahead is left out until then."""
    begun = Sheet.objects.in_use().filter(series=series, played_from__lt=timezone.now().timestamp() + GAP)
    times: Iterable[Any] = begun.order_by("-played_until").values_list("played_from", "played_until")
    evening = None
    for start, end in times:
        if not evening:
            evening = Evening(series, start, end)
        elif evening.start - end >= GAP:
            break
        elif start < evening.start:
            evening = evening._replace(start=start)
    return evening


def tonight(series: int) -> Evening | None:
    evening = latest_evening(series)
    return evening if evening and evening.is_tonight else None
