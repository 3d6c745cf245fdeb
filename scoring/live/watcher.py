"""One watcher a process asks the database which watched sheets have changed.

Polling needs nothing beyond the database, works the same on SQLite and across PostgreSQL nodes, and has no
subscription to lose when the database restarts. It takes one thread and one connection for any number of
streams.
"""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import DatabaseError, InterfaceError, connection

from scoring import patience
from scoring.sql import rows

INTERVAL = 0.1
OUTAGE_INTERVAL = 0.5

FIND = """
    SELECT series_id, revision FROM scoring_sheet JOIN scoring_series ON scoring_series.id = series_id
    WHERE scoring_key = %s OR viewing_key = %s"""
# The database compares, so that quiet tables cost Python no rows. A deleted series has no revision.
CHANGES = """
    SELECT known.key, series.revision FROM {each} known
    LEFT JOIN scoring_series series ON series.id = CAST(known.key AS bigint)
    WHERE series.revision IS NULL OR series.revision <> CAST(known.value AS bigint)"""
WORKING_KEYS = """
    SELECT watched.key FROM {each} watched
    WHERE EXISTS (SELECT 1 FROM scoring_sheet WHERE scoring_key = watched.key)
    OR EXISTS (SELECT 1 FROM scoring_sheet WHERE viewing_key = watched.key)"""

logger = logging.getLogger(__name__)
Result = TypeVar("Result")


@dataclass(eq=False)
class Watch:
    """One open stream."""

    key: str
    series: int
    revision: int
    gone: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)


def _rows(sql: str, params: Sequence[str]) -> list[Any]:
    try:
        with patience.waiting_at_most(patience.SECONDS):
            return rows(sql, params)
    except (DatabaseError, InterfaceError):
        connection.close()  # The next query opens a new one.
        raise


def _find(key: str) -> list[tuple[int, int]]:
    return _rows(FIND, [key, key])


def _about_each(sql: str, known: Mapping[Any, int]) -> list[Any]:
    each = "json_each(%s)" if connection.vendor == "sqlite" else "json_each_text(%s::json)"
    return _rows(sql.format(each=each), [json.dumps(known)]) if known else []


def _changes(known: dict[int, int]) -> dict[int, int]:
    """The revision of each series whose revision is not the known one."""
    return {int(series): revision or 0 for series, revision in _about_each(CHANGES, known)}


def _working(keys: set[str]) -> set[str]:
    return {key for (key,) in _about_each(WORKING_KEYS, dict.fromkeys(keys, 0))}


class Watcher:
    def __init__(self) -> None:
        self.open_streams = 0
        self._watches: dict[int, set[Watch]] = {}
        self._revisions: dict[int, int] = {}
        self._thread = ThreadPoolExecutor(1, "watcher")
        # Finding a key and asking for changes take turns, so neither acts on what the other has outdated.
        self._turn = asyncio.Lock()

    async def _ask(self, query: Callable[[Any], Result], argument: Any) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._thread, query, argument)

    async def series_of(self, key: str) -> int | None:
        return next((series for series, _ in await self._ask(_find, key)), None)

    @asynccontextmanager
    async def watching(self, key: str) -> AsyncIterator[Watch | None]:
        """Yields None if the key opens no sheet. Raises TimeoutError if that cannot be known in time."""
        self.open_streams += 1
        watch = None
        try:
            async with asyncio.timeout(patience.SECONDS), self._turn:
                for series, revision in await self._ask(_find, key):
                    watch = Watch(key, series, revision)
                    self._watches.setdefault(series, set()).add(watch)
                    self._revisions.setdefault(series, revision)
            yield watch
        finally:
            self.open_streams -= 1
            if watch:
                self._watches[watch.series].remove(watch)
                if not self._watches[watch.series]:
                    del self._watches[watch.series], self._revisions[watch.series]

    async def _look(self) -> None:
        async with self._turn:
            changes = await self._ask(_changes, dict(self._revisions)) if self._revisions else {}
            watched = {watch.key for series in changes for watch in self._watches.get(series, ())}
            keys = await self._ask(_working, watched) if watched else set()
        for series, revision in changes.items():
            for watch in self._watches.get(series, ()):
                self._revisions[series] = watch.revision = revision
                watch.gone = watch.key not in keys
                watch.changed.set()

    async def run(self) -> None:
        loop, failing = asyncio.get_running_loop(), False
        while True:
            started = loop.time()
            try:
                await self._look()
                failing = False
            except (DatabaseError, InterfaceError) as error:
                if not failing:
                    logger.warning("Live updates wait for the database: %s", " ".join(str(error).split()))
                failing = True
            await asyncio.sleep(OUTAGE_INTERVAL if failing else max(0, started + INTERVAL - loop.time()))
