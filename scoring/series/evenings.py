"""An evening is a run of games with gaps of under six hours, whatever midnight does.

A series stores its latest one, so that a sheet or a home page reads no other game to say who leads tonight.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Self, TypeVar

from django.utils import timezone

from scoring.caches import MB, remembered
from scoring.times import GAP

from .standings import Played, Standings

if TYPE_CHECKING:
    from .summary import Summary


AnyGame = TypeVar("AnyGame", bound=Played)


def time_of(seconds: int) -> datetime:
    """`fromtimestamp` refuses dates before 1970 on Windows."""
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)


def in_order_of_play(games: Iterable[AnyGame]) -> list[AnyGame]:
    """Those without a date come first, since they are from before dates were kept."""
    return sorted(games, key=lambda game: (game.summary.sitting[:1] or [], game.id))


def by_evening(games: Iterable[AnyGame]) -> Iterator[list[AnyGame]]:
    """`games` are in the order of play. Those without a date stay together."""
    evening: list[AnyGame] = []
    until = None
    for game in games:
        if sitting := game.summary.sitting:
            if evening and (until is None or sitting[0] - until >= GAP):
                yield evening
                evening = []
            until = sitting[1] if until is None else max(until, sitting[1])
        evening.append(game)
    if evening:
        yield evening


def _has_begun(game: Played) -> bool:
    """An imported game may be dated years ahead. It must not stand in for tonight until then."""
    return bool(game.summary.sitting) and game.summary.sitting[0] < timezone.now().timestamp() + GAP


@dataclass(eq=False)
class Evening:
    start: int | None = None
    end: int | None = None
    playing: list[int] = field(default_factory=list)
    """The ids of its games that have no winner, in order."""
    last_result: list[int] = field(default_factory=list)
    """When the last of the others ended, and its id."""
    standings: Standings = field(default_factory=Standings)

    @classmethod
    def latest(cls, games: Iterable[Played]) -> Self:
        evening = cls()
        evenings = list(by_evening(in_order_of_play(game for game in games if _has_begun(game))))
        for game in evenings[-1] if evenings else ():
            evening._add(game)
        return evening

    def _add(self, game: Played) -> None:
        start, end = game.summary.sitting
        self.start = start if self.start is None else min(self.start, start)
        self.end = end if self.end is None else max(self.end, end)
        self.standings.count(game.table, game.players, game.summary)
        if game.summary.winner:
            self.last_result = max(self.last_result, [end, game.id])
        else:
            self.playing = sorted([*self.playing, game.id])

    def holds(self, summary: "Summary") -> bool:
        if self.start is None or self.end is None or not summary.sitting:
            return False
        return self.start <= summary.sitting[0] <= self.end

    def after(self, before: Played | None, now: Played | None) -> "Evening | None":
        """The latest evening once one game has changed. None if it takes the other games to tell."""
        sitting = now.summary.sitting if now and _has_begun(now) else ()
        if now and sitting and (self.end is None or sitting[0] - self.end >= GAP):
            return Evening.latest([now])
        if before and self.holds(before.summary):
            start, end = before.summary.sitting
            has_grown = sitting and sitting[0] == start and sitting[1] >= end
            if not has_grown or before.id not in self.playing:
                return None
            self.standings.count(before.table, before.players, before.summary, -1)
            self.playing.remove(before.id)
        if now and sitting and self.start is not None:
            if sitting[0] >= self.start:
                self._add(now)
            elif self.start - sitting[1] < GAP:
                return None
        return self

    def with_ids(self, ids: Sequence[int]) -> Self:
        """For one that knew its games by their positions."""
        self.playing = [ids[position] for position in self.playing]
        self.last_result[1:] = [ids[position] for position in self.last_result[1:]]
        return self

    @property
    def played_at(self) -> datetime | None:
        return None if self.end is None else time_of(self.end)

    @property
    def over_at(self) -> int:
        """When it stops being tonight, unless somebody plays on."""
        return (self.end or 0) + GAP

    @property
    def is_tonight(self) -> bool:
        return self.start is not None and self.start - GAP < timezone.now().timestamp() < self.over_at

    @property
    def bytes_held(self) -> int:
        return 500 + 40 * len(self.playing) + self.standings.bytes_held

    @property
    def text(self) -> str:
        fields = {**vars(self), "standings": self.standings.counts}
        return json.dumps(fields, separators=(",", ":"), sort_keys=True)

    @classmethod
    def read(cls, text: str) -> Self:
        fields, standings = json.loads(text or "{}"), Standings()
        standings.counts = fields.pop("standings", {})
        return cls(**fields, standings=standings)


@remembered(4 * MB)
def read_evening(text: str) -> Evening:
    """Shared between requests: do not change it."""
    return Evening.read(text)
