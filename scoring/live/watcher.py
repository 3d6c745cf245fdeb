"""One watcher a process asks the database which watched sheets have changed.

Polling needs nothing beyond the database, works the same on SQLite and across PostgreSQL nodes, and has no
subscription to lose when the database restarts. It takes one thread and one connection for any number of
streams.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db import DatabaseError, InterfaceError

from scoring.queries import patience
from scoring.queries.revisions import changed_series, series_opened_by, shown_by, working_keys

INTERVAL = 0.1
OUTAGE_INTERVAL = 0.5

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
    brief: tuple[object, ...] | None = None
    """What its sheet's page shows, if it is to hear only of changes to that."""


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
        return found.series_id if (found := await self._ask(series_opened_by, key)) else None

    @asynccontextmanager
    async def watching(self, key: str, sheet_only: bool = False) -> AsyncIterator[Watch | None]:
        """Yields None if the key opens no sheet. Raises TimeoutError if that cannot be known in time."""
        self.open_streams += 1
        watch = None
        try:
            async with asyncio.timeout(patience.SECONDS), self._turn:
                if found := await self._ask(series_opened_by, key):
                    watch = Watch(key, found.series_id, found.revision)
                    if sheet_only and (shown := (await self._ask(shown_by, {key})).get(key)):
                        watch.revision, watch.brief = shown
                    self._watches.setdefault(watch.series, set()).add(watch)
                    self._revisions.setdefault(watch.series, found.revision)
            yield watch
        finally:
            self.open_streams -= 1
            if watch and watch in self._watches.get(watch.series, ()):
                self._watches[watch.series].remove(watch)
                if not self._watches[watch.series]:
                    del self._watches[watch.series], self._revisions[watch.series]

    async def _look(self) -> None:
        async with self._turn:
            changes = await self._ask(changed_series, dict(self._revisions)) if self._revisions else {}
            watches = [watch for series in changes for watch in self._watches.get(series, ())]
            whole = {watch.key for watch in watches if watch.brief is None}
            sheets = {watch.key for watch in watches if watch.brief is not None}
            working = await self._ask(working_keys, whole) if whole else set()
            shown = await self._ask(shown_by, sheets) if sheets else {}
        self._revisions |= {
            series: revision for series, revision in changes.items() if series in self._watches
        }
        for watch in watches:
            if watch.brief is None:
                watch.revision, watch.gone = changes[watch.series], watch.key not in working
            elif watch.key not in shown:
                watch.gone = True
            elif shown[watch.key].brief != watch.brief:
                watch.revision, watch.brief = shown[watch.key]
            else:
                continue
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
