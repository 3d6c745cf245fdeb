"""What each worker runs: the gate, then either an event stream or Django."""

import asyncio
import ctypes
import gc
import multiprocessing
import os
import platform
import signal
from contextlib import closing, suppress

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.http import QueryDict
from django.urls import is_valid_path

from marquoir.wsgi import application as django_application  # First: the imports below need Django set up.
from scoring.library.bin import empty_bin
from scoring.sheets.stream import App, Receive, Scope, Send, stream
from scoring.sheets.watcher import Watcher

from .databases import health
from .databases.sqlite.base import serve_from
from .server.gate import pass_through_gate, refuse

THREADS = 4
# How long a request waits for SQLite's lock, which leaves time to answer 503 within five seconds.
SQLITE_TIMEOUT = 4
M_ARENA_MAX = -8
PACES = {str(seconds): seconds for seconds in range(1, 11)}

watcher = Watcher()
# The queue has no limit, so that a thread never waits to hand over its answer.
django: App = WSGIMiddleware(django_application, THREADS, send_queue_size=0)  # type: ignore[arg-type, assignment]


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif scope["method"] == "GET" and (key := _stream_key(scope["path"])):
        await _events(key, scope, receive, send)
    else:
        await pass_through_gate(django, scope, receive, send)


def _stream_key(path: str) -> str | None:
    route = path.endswith("/events") and is_valid_path(path)
    return route.kwargs["key"] if route and route.url_name in ("events", "series-events") else None


async def _events(key: str, scope: Scope, receive: Receive, send: Send) -> None:
    if watcher.open_streams >= settings.MAX_STREAMS:
        return await refuse(django, scope, send, "too-many-streams")
    query = QueryDict(scope["query_string"])
    try:
        async with watcher.watching(key, sheet_only=query.get("only") == "sheet") as watch:
            if watch:
                return await stream(watch, receive, send, PACES.get(query.get("pace", ""), 0))
    except (DatabaseError, InterfaceError, TimeoutError):
        return await refuse(django, scope, send, "unavailable")
    return await refuse(django, scope, send, "no-sheet")


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    if connection.vendor == "sqlite":
        serve_from(str(connection.settings_dict["NAME"]))
        connection.settings_dict["OPTIONS"]["timeout"] = SQLITE_TIMEOUT
    if platform.libc_ver()[0] == "glibc":
        # Each thread would otherwise get a heap of its own, which stays as large as its largest request.
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
    # A full garbage collection walks every open stream, and stalls a worker that has thousands. Make it rare.
    gc.freeze()
    gc.set_threshold(2000, 10, 50)
    tasks = [asyncio.create_task(each) for each in (watcher.run(), _follow_parent(), _empty_bin_hourly())]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})


async def _empty_bin_hourly() -> None:
    def run() -> None:
        # The watcher reports a database that is away. The next hour tries again.
        with suppress(DatabaseError, InterfaceError), closing(connection):
            if not health.is_newer(look=True):
                empty_bin()

    while True:
        await asyncio.to_thread(run)
        await asyncio.sleep(3600)


async def _follow_parent() -> None:
    """Workers whose parent was killed would hold on to the port, and block the restart."""
    if parent := multiprocessing.parent_process():
        while parent.is_alive():
            await asyncio.sleep(0.2)
        os.kill(os.getpid(), signal.SIGTERM)
