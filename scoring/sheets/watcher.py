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

from django.db import DatabaseError, InterfaceError, connection

from .sql import changed_series, series_opened_by, shown_by, working_keys

INTERVAL = 0.1
OUTAGE_INTERVAL = 0.5
TIMEOUT = 4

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
    fingerprint: tuple[object, ...] | None = None
    """What its sheet's page shows, for a stream that reports only changes to that page."""


class Watcher:
    def __init__(self) -> None:
        self.open_streams = 0
        self._watches: dict[int, set[Watch]] = {}
        self._revisions: dict[int, int] = {}
        self._thread = ThreadPoolExecutor(1, "watcher")
        # Without this lock, a poll could hand a new stream an older revision, or miss its key's replacement.
        self._lock = asyncio.Lock()

    async def _query(self, query: Callable[[Any], Result], argument: Any) -> Result:
        def run() -> Result:
            try:
                return query(argument)
            except (DatabaseError, InterfaceError):
                connection.close()  # The next query opens a new connection.
                raise

        return await asyncio.get_running_loop().run_in_executor(self._thread, run)

    @asynccontextmanager
    async def watching(self, key: str, sheet_only: bool = False) -> AsyncIterator[Watch | None]:
        """Yields None if the key opens no sheet. Raises TimeoutError if that cannot be known in time."""
        self.open_streams += 1
        watch = None
        try:
            async with asyncio.timeout(TIMEOUT), self._lock:
                if found := await self._query(series_opened_by, key):
                    watch = Watch(key, found.id, found.revision)
                    if sheet_only and (shown := (await self._query(shown_by, {key})).get(key)):
                        watch.revision, watch.fingerprint = shown.revision, shown.fingerprint
                    self._watches.setdefault(watch.series, set()).add(watch)
                    self._revisions.setdefault(watch.series, found.revision)
            yield watch
        finally:
            self.open_streams -= 1
            if watch and watch in self._watches.get(watch.series, ()):
                self._watches[watch.series].remove(watch)
                if not self._watches[watch.series]:
                    del self._watches[watch.series], self._revisions[watch.series]

    async def _poll(self) -> None:
        async with self._lock:
            changes = await self._query(changed_series, dict(self._revisions)) if self._revisions else {}
            watches = [watch for series in changes for watch in self._watches.get(series, ())]
            whole = {watch.key for watch in watches if watch.fingerprint is None}
            sheets = {watch.key for watch in watches if watch.fingerprint is not None}
            working = await self._query(working_keys, whole) if whole else {}
            shown = await self._query(shown_by, sheets) if sheets else {}
        self._revisions |= {series: changes[series] for series in changes if series in self._watches}
        # A stream also ends when its game moves to another series. The phone then opens another.
        for watch in watches:
            if watch.fingerprint is None:
                watch.revision, watch.gone = changes[watch.series], working.get(watch.key) != watch.series
            elif watch.key not in shown or shown[watch.key].series != watch.series:
                watch.gone = True
            elif shown[watch.key].fingerprint != watch.fingerprint:
                watch.revision, watch.fingerprint = shown[watch.key].revision, shown[watch.key].fingerprint
            else:
                continue
            watch.changed.set()

    async def run(self) -> None:
        loop, failing = asyncio.get_running_loop(), False
        while True:
            started = loop.time()
            try:
                await self._poll()
                failing = False
            except (DatabaseError, InterfaceError) as error:
                if not failing:
                    logger.warning("Live updates wait for the database: %s", " ".join(str(error).split()))
                failing = True
            await asyncio.sleep(OUTAGE_INTERVAL if failing else max(0, started + INTERVAL - loop.time()))
