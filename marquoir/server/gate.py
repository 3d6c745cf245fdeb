"""Reads a whole request before Django sees it, and takes Django's whole answer before sending it.

Django runs on a few threads. If they waited for the network, a few phones that lose their signal would hold
them all. Here a slow phone costs only a socket, and a large body waits on disk.
"""

import asyncio
import time
from contextlib import suppress
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings

from scoring.common.links import url
from scoring.sheets.stream import App, Message, Receive, Scope, Send

# Keys of the ASGI scope, which RefusalMiddleware reads.
REFUSAL = "marquoir.refusal"
QUEUED_AT = "marquoir.queued_at"

MEMORY_BYTES = 128 * 1024
BODY_SECONDS = 20
IMPORT_SECONDS = 1200
READER_SECONDS = 120


def is_import(path: str) -> bool:
    return path == url("import")


def max_body_bytes(path: str) -> int:
    return settings.MAX_IMPORT_REQUEST_BYTES if is_import(path) else settings.MAX_REQUEST_BYTES


async def _send_file(answer: IO[bytes], send: Send) -> None:
    """Send an answer's body, and give up on a reader who has stopped. uvicorn then closes the connection."""
    answer.seek(0)
    with suppress(TimeoutError):
        while chunk := answer.read(MEMORY_BYTES):
            async with asyncio.timeout(READER_SECONDS):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
        await send({"type": "http.response.body"})


async def _call(app: App, scope: Scope, send: Send, body: IO[bytes]) -> None:
    length = body.tell()
    body.seek(0)
    # Underscores in a header's name would let it pose as another once WSGI has renamed them.
    framing = (b"content-length", b"transfer-encoding")
    headers = [(name, value) for name, value in scope["headers"] if name not in framing and b"_" not in name]
    headers.append((b"content-length", b"%d" % length))
    start: Message = {}

    async def read() -> Message:
        return {"type": "http.request", "body": body.read(MEMORY_BYTES), "more_body": body.tell() < length}

    async def keep(message: Message) -> None:
        if message["type"] == "http.response.start":
            start.update(message)
        else:
            answer.write(message["body"])

    with SpooledTemporaryFile(MEMORY_BYTES) as answer:
        await app({**scope, "headers": headers, QUEUED_AT: time.monotonic()}, read, keep)
        if scope.get(REFUSAL) in ("too-slow", "too-many-streams"):
            # Kept alive, these connections would use up the worker's open files.
            start["headers"].append((b"connection", b"close"))
        await send(start)
        await _send_file(answer, send)


async def refuse(app: App, scope: Scope, send: Send, cause: str) -> None:
    """Refuse a request before reading it. Django writes the answer, so that it is translated."""
    await _call(app, {**scope, REFUSAL: cause}, send, BytesIO())


async def pass_through_gate(app: App, scope: Scope, receive: Receive, send: Send) -> None:
    # uvicorn cuts off headers that go on and on, but lets through those that arrive in a single read.
    header_bytes = sum(len(name) + len(value) for name, value in scope["headers"])
    if header_bytes + len(scope["raw_path"]) + len(scope["query_string"]) > settings.MAX_HEADER_BYTES:
        return await refuse(app, scope, send, "bad-request")
    limit = max_body_bytes(scope["path"])
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        return await refuse(app, scope, send, "too-large")
    with SpooledTemporaryFile(MEMORY_BYTES) as body:
        try:
            async with asyncio.timeout(IMPORT_SECONDS if is_import(scope["path"]) else BODY_SECONDS):
                more = True
                while more and body.tell() <= limit:
                    message = await receive()
                    if message["type"] == "http.disconnect":
                        return None
                    body.write(message.get("body", b""))
                    more = message.get("more_body", False)
        except TimeoutError:
            return await refuse(app, scope, send, "too-slow")
        if body.tell() > limit:
            return await refuse(app, scope, send, "too-large")
        return await _call(app, scope, send, body)
