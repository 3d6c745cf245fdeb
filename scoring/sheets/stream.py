"""The event stream. It carries revisions only; each phone then fetches the sheet in its own language."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from .watcher import Watch

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Scope, Receive, Send], Awaitable[None]]

# The revision is repeated this often. It keeps proxies from closing the stream, and a phone that hears
# nothing knows that its stream has died.
HEARTBEAT = 15
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
    (b"x-content-type-options", b"nosniff"),
    (b"x-robots-tag", b"noindex, nofollow"),
]


async def _until_closed(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def stream(watch: Watch, receive: Receive, send: Send, pace: int = 0) -> None:
    """Send the revision at each change, until the phone leaves. At least `pace` seconds separate two."""
    closed = asyncio.create_task(_until_closed(receive))
    closed.add_done_callback(lambda _: watch.changed.set())
    try:
        await send({"type": "http.response.start", "status": 200, "headers": HEADERS})
        while not (closed.done() or watch.gone):
            watch.changed.clear()
            event = b"data: %d\n\n" % watch.revision
            await send({"type": "http.response.body", "body": event, "more_body": True})
            if pace:
                await asyncio.wait([closed], timeout=pace)
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT):
                    await watch.changed.wait()
        await send({"type": "http.response.body", "body": b"event: gone\ndata: gone\n\n"})
    except asyncio.CancelledError:
        # The server is stopping, and would log a traceback for each stream. The phone reconnects by itself.
        await send({"type": "http.response.body"})
    finally:
        closed.cancel()
