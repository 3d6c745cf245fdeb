"""Shares out Django's threads, so that one table's trouble stays at that table.

A request waits here, where it holds no thread and can be refused in time. What needs no database has threads
of its own.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import AsyncExitStack, asynccontextmanager, closing

from django.db import DatabaseError, InterfaceError

from marquoir.databases import health
from scoring.links import key_in
from scoring.live.stream import App, Receive, Scope, Send
from scoring.queries import patience

from .answer import Answer
from .gate import IMPORT_PATH, LARGE_BYTES, REFUSAL, refuse
from .heap import release_free_memory

DATABASE_PATHS = ("/s/", "/new/", "/resume/", "/healthz", IMPORT_PATH)
DOWNLOADS = (".json", ".csv")
TURN_SECONDS = patience.SECONDS - 0.5
FILE_TURN_SECONDS = 120
MOST_FILES_IN_A_QUEUE = 16

logger = logging.getLogger(__name__)


class Queues:
    """One at a time under each name."""

    def __init__(self) -> None:
        self._locks: dict[Hashable, asyncio.Lock] = {}
        self.lengths: Counter[Hashable] = Counter()

    @asynccontextmanager
    async def turn(self, name: Hashable) -> AsyncIterator[None]:
        self.lengths[name] += 1
        try:
            async with self._locks.setdefault(name, asyncio.Lock()):
                yield
        finally:
            self.lengths[name] -= 1
            if not self.lengths[name]:
                del self.lengths[name], self._locks[name]


def _is_file(scope: Scope) -> bool:
    """An export or a large import, which may keep its thread for many seconds."""
    if scope["path"] == IMPORT_PATH:
        return int(dict(scope["headers"])[b"content-length"]) > LARGE_BYTES
    return bool(scope["path"].endswith(DOWNLOADS))


class Lanes:
    def __init__(
        self, main: App, threads: int, spare: App, series_of: Callable[[str], Awaitable[int | None]]
    ) -> None:
        self._main, self._spare, self._series_of = main, spare, series_of
        self._threads = asyncio.Semaphore(threads)
        # While another program holds SQLite every write waits, and reads need not.
        self._writers, self._writes = asyncio.Semaphore(threads - 1), Queues()
        self._filers, self._files = asyncio.Semaphore(threads // 2), Queues()
        self._fragments = Queues()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with closing(Answer()) as answer:
            if REFUSAL in scope or not (scope["path"] == "/" or scope["path"].startswith(DATABASE_PATHS)):
                await self._spare(scope, receive, answer.keep)
            elif not await self._in_turn(scope, receive, answer.keep) or answer.lost:
                return await refuse(self, scope, send, "unavailable")
            return await answer.deliver(send)

    async def _in_turn(self, scope: Scope, receive: Receive, send: Send) -> bool:
        key, is_file = key_in(scope["path"]), _is_file(scope)
        try:
            async with AsyncExitStack() as held:
                if is_file:
                    await self._turn_for_a_file(held, key)
                deadline = time.monotonic() + patience.SECONDS
                async with asyncio.timeout(TURN_SECONDS):
                    if scope["method"] == "POST" and not is_file:
                        await self._turn_to_write(held, key)
                    elif scope["path"].endswith("/live"):
                        # A table's phones ask at the same moment. The first renders what the others reuse.
                        await held.enter_async_context(self._fragments.turn(key))
                    await held.enter_async_context(self._threads)
                with patience.waiting_at_most(deadline - time.monotonic()):
                    await self._main(scope, receive, send)
            return True
        except TimeoutError:
            logger.warning("A request was refused: those before it wait for the database, or are too many.")
        except (DatabaseError, InterfaceError) as error:
            health.report(error)
        return False

    async def _turn_to_write(self, held: AsyncExitStack, key: str | None) -> None:
        """A sheet's writes queue. So do a series', but a lone write spares the query that finds it."""
        if key:
            await held.enter_async_context(self._writes.turn(key))
            if len(self._writes.lengths) > 1 and (series := await self._series_of(key)):
                await held.enter_async_context(self._writes.turn(series))
        await held.enter_async_context(self._writers)

    async def _turn_for_a_file(self, held: AsyncExitStack, key: str | None) -> None:
        """Each series' exports have a queue, and all imports have one. Half the threads are left alone."""
        async with asyncio.timeout(TURN_SECONDS):
            queue = await self._series_of(key) if key else IMPORT_PATH
        if self._files.lengths[queue] >= MOST_FILES_IN_A_QUEUE:
            raise TimeoutError
        async with asyncio.timeout(FILE_TURN_SECONDS):
            await held.enter_async_context(self._files.turn(queue))
            await held.enter_async_context(self._filers)
        if not key:
            release_free_memory()
