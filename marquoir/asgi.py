"""What each worker runs: the gate, then either an event stream or Django."""

import asyncio
import gc
import multiprocessing
import os
import signal
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.db import DatabaseError, InterfaceError, connection
from django.http import QueryDict

from scoring.live.stream import App, Message, Receive, Scope, Send, stream
from scoring.live.watcher import Watcher
from scoring.routing import Lane, key_of, policy_of

from .databases.sqlite.files import serve_from
from .server.gate import most_bytes, pass_through_gate, refuse
from .server.lanes import Lanes
from .wsgi import application as django_application

THREADS = 4
SPARE_THREADS = 2
PACES = {str(seconds): seconds for seconds in range(1, 11)}


def _django_on(threads: int) -> Any:
    return WSGIMiddleware(django_application, workers=threads)  # type: ignore[arg-type]


watcher = Watcher()
django: App = Lanes(_django_on(THREADS), THREADS, _django_on(SPARE_THREADS), watcher.series_of)


async def application(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await _lifespan(receive, send)
    elif scope["method"] == "GET" and policy_of(scope["path"]).lane is Lane.STREAM:
        await _events(key_of(scope["path"]) or "", scope, receive, send)
    else:
        await pass_through_gate(django, scope, receive, send, most_bytes(scope["path"]))


def _then_close(send: Send) -> Send:
    """Kept alive, refused streams would use up the open files that the cap is there to spare."""

    async def closing(message: Message) -> None:
        if "headers" in message:
            message["headers"].append((b"connection", b"close"))
        await send(message)

    return closing


async def _events(key: str, scope: Scope, receive: Receive, send: Send) -> None:
    """Django words every refusal, so that it is translated."""
    if watcher.open_streams >= settings.MAX_STREAMS:
        return await refuse(django, scope, _then_close(send), "too-many-streams")
    asked = QueryDict(scope["query_string"])
    try:
        async with watcher.watching(key, sheet_only=asked.get("only") == "sheet") as watch:
            if watch:
                return await stream(watch, receive, send, PACES.get(asked.get("pace", ""), 0))
    except (DatabaseError, InterfaceError, TimeoutError):
        return await refuse(django, scope, send, "unavailable")
    return await refuse(django, scope, send, "no-sheet")


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    if connection.vendor == "sqlite":
        serve_from(str(connection.settings_dict["NAME"]))
    # A full collection walks every open stream, and stalls a worker that has thousands. Make it rare.
    gc.freeze()
    gc.set_threshold(2000, 10, 50)
    tasks = [asyncio.create_task(watcher.run()), asyncio.create_task(_follow_parent())]
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in tasks:
        task.cancel()
    await send({"type": "lifespan.shutdown.complete"})


async def _follow_parent() -> None:
    """Workers whose parent was killed would hold on to the port, and block the restart."""
    if parent := multiprocessing.parent_process():
        while parent.is_alive():
            await asyncio.sleep(0.2)
        os.kill(os.getpid(), signal.SIGTERM)
