"""Shares out Django's threads, so that one table's trouble stays at that table.

A request waits here, where it holds no thread and can be refused in time. Its route's lane says for what:

    spare              nothing: it needs no database, and has threads of its own
    a read             a thread
    a fragment         the others for its key, then a thread
    a write            the other writes of its series, then a place among the writers, then a thread
    an export, import  its series' other exports or the other imports, then a place among the files, a thread
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import AsyncExitStack, asynccontextmanager, closing

from django.db import DatabaseError, InterfaceError

from marquoir.databases import health
from scoring.live.stream import App, Receive, Scope, Send
from scoring.queries import patience
from scoring.routing import Lane, key_of, policy_of

from .answer import Answer
from .gate import LARGE_BYTES, REFUSAL, refuse
from .heap import release_free_memory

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


def _lane_of(scope: Scope) -> Lane:
    if REFUSAL in scope:
        return Lane.SPARE
    lane = policy_of(scope["path"]).lane
    is_small_import = lane is Lane.IMPORT and int(dict(scope["headers"])[b"content-length"]) <= LARGE_BYTES
    return Lane.DATABASE if is_small_import else lane


class _QueueFull(Exception):
    pass


class Lanes:
    def __init__(
        self, main: App, threads: int, spare: App, series_of: Callable[[str], Awaitable[int | None]]
    ) -> None:
        self._main = main
        self._spare = spare
        self._series_of = series_of
        self._threads = asyncio.Semaphore(threads)
        # While another program holds SQLite every write waits, so one thread is left for reads.
        self._threads_for_writes = asyncio.Semaphore(threads - 1)
        # A file may keep its thread for many seconds.
        self._threads_for_files = asyncio.Semaphore(threads // 2)
        self._write_queues = Queues()
        self._file_queues = Queues()
        self._fragment_queues = Queues()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        lane = _lane_of(scope)
        with closing(Answer()) as answer:
            if lane is Lane.SPARE:
                await self._spare(scope, receive, answer.keep)
            else:
                served = await self._serve_in_turn(lane, scope, receive, answer.keep)
                if not served or answer.lost:
                    return await refuse(self, scope, send, "unavailable")
            return await answer.deliver(send)

    async def _serve_in_turn(self, lane: Lane, scope: Scope, receive: Receive, send: Send) -> bool:
        try:
            async with AsyncExitStack() as turns:
                seconds_left = await self._wait_for_a_thread(turns, lane, scope)
                with patience.waiting_at_most(seconds_left):
                    await self._main(scope, receive, send)
            return True
        except (TimeoutError, _QueueFull):
            logger.warning("A request was refused: those before it wait for the database, or are too many.")
        except (DatabaseError, InterfaceError) as error:
            health.report(error)
        return False

    async def _wait_for_a_thread(self, turns: AsyncExitStack, lane: Lane, scope: Scope) -> float:
        """Each turn is held until `turns` closes. Returns what is left of the request's patience."""
        key = key_of(scope["path"])
        is_file = lane in (Lane.EXPORT, Lane.IMPORT)
        if is_file:
            await self._wait_among_files(turns, key)  # This may take minutes, and costs no patience.
        deadline = time.monotonic() + patience.SECONDS
        async with asyncio.timeout(TURN_SECONDS):
            if scope["method"] == "POST" and not is_file:
                await self._wait_among_writes(turns, key)
            elif lane is Lane.FRAGMENT:
                await turns.enter_async_context(self._fragment_queues.turn(key))
            await turns.enter_async_context(self._threads)
        return deadline - time.monotonic()

    async def _wait_among_writes(self, turns: AsyncExitStack, key: str | None) -> None:
        if key:
            await turns.enter_async_context(self._write_queues.turn(key))
            # Finding the series takes a query, which a write that has the worker to itself is spared.
            others_are_writing = len(self._write_queues.lengths) > 1
            if others_are_writing and (series := await self._series_of(key)):
                await turns.enter_async_context(self._write_queues.turn(series))
        await turns.enter_async_context(self._threads_for_writes)

    async def _wait_among_files(self, turns: AsyncExitStack, key: str | None) -> None:
        """An export has a key, and an import has none."""
        async with asyncio.timeout(TURN_SECONDS):
            queue = await self._series_of(key) if key else Lane.IMPORT
        if self._file_queues.lengths[queue] >= MOST_FILES_IN_A_QUEUE:
            raise _QueueFull
        async with asyncio.timeout(FILE_TURN_SECONDS):
            await turns.enter_async_context(self._file_queues.turn(queue))
            await turns.enter_async_context(self._threads_for_files)
        if queue is Lane.IMPORT:
            release_free_memory()
