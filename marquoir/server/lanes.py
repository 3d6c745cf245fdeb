"""Shares out Django's threads, so that one table's trouble stays at that table.

A request waits here, where it holds no thread and can be refused in time. What needs no database has threads
of its own.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from weakref import WeakValueDictionary

from django.db import DatabaseError, InterfaceError

from marquoir.databases import health
from scoring import patience
from scoring.links import key_in
from scoring.live.stream import App, Receive, Scope, Send

from .answer import Answer
from .gate import IMPORT_PATH, REFUSAL, refuse

DATABASE_PATHS = ("/s/", "/new/", "/resume/", "/healthz", IMPORT_PATH)
TURN_SECONDS = patience.SECONDS - 0.5

logger = logging.getLogger(__name__)


class Lanes:
    def __init__(
        self, main: App, threads: int, spare: App, series_of: Callable[[str], Awaitable[int | None]]
    ) -> None:
        self._main, self._spare, self._series_of = main, spare, series_of
        self._threads = asyncio.Semaphore(threads)
        # While another program holds SQLite every write waits, and reads need not.
        self._writers = asyncio.Semaphore(threads - 1)
        self._writes = 0
        self._series: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with closing(Answer()) as answer:
            if REFUSAL in scope or not (scope["path"] == "/" or scope["path"].startswith(DATABASE_PATHS)):
                await self._spare(scope, receive, answer.keep)
            elif not await self._in_turn(scope, receive, answer.keep):
                return await refuse(self, scope, send, "unavailable")
            return await answer.deliver(send)

    async def _in_turn(self, scope: Scope, receive: Receive, send: Send) -> bool:
        deadline = time.monotonic() + patience.SECONDS
        try:
            async with AsyncExitStack() as held:
                async with asyncio.timeout(TURN_SECONDS):
                    if scope["method"] == "POST":
                        await self._turn_to_write(held, key_in(scope["path"]))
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
        """A lone write needs no query. The others of a series queue, so it holds two threads at most."""
        self._writes += 1
        held.callback(self._end_write)
        if self._writes > 1 and key and (series := await self._series_of(key)):
            await held.enter_async_context(self._series.setdefault(series, asyncio.Lock()))
        await held.enter_async_context(self._writers)

    def _end_write(self) -> None:
        self._writes -= 1
