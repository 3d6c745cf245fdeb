"""Reads a request's body before Django sees it.

Django runs on a few threads. Were they to read bodies, a few phones losing signal in the middle of a post
would hold them all. Here a slow body costs a socket, a large one waits on disk, and one that is too large is
never kept.
"""

import asyncio
from io import BytesIO
from tempfile import SpooledTemporaryFile
from typing import IO

from django.conf import settings

from scoring.live.stream import App, Message, Receive, Scope, Send
from scoring.routing import Lane, policy_of

REFUSAL = "marquoir.refusal"
LARGE_BYTES = 64 * 1024


def most_bytes(path: str) -> int:
    is_import = policy_of(path).lane is Lane.IMPORT
    return settings.MAX_IMPORT_REQUEST_BYTES if is_import else settings.MAX_REQUEST_BYTES


async def _call(app: App, scope: Scope, send: Send, body: IO[bytes]) -> None:
    length = body.tell()
    body.seek(0)

    async def receive() -> Message:
        return {"type": "http.request", "body": body.read()}

    # Underscores in a header's name would let it pose as another once WSGI has renamed them.
    framing = (b"content-length", b"transfer-encoding")
    headers = [(name, value) for name, value in scope["headers"] if name not in framing and b"_" not in name]
    await app({**scope, "headers": [*headers, (b"content-length", b"%d" % length)]}, receive, send)


async def refuse(app: App, scope: Scope, send: Send, cause: str) -> None:
    await _call(app, {**scope, REFUSAL: cause}, send, BytesIO())


async def _read_body(scope: Scope, receive: Receive, body: IO[bytes], limit: int) -> str | None:
    """Returns why it stopped short, if it did: a refusal's cause, or "gone"."""
    try:
        async with asyncio.timeout(policy_of(scope["path"]).body_seconds):
            while body.tell() <= limit:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return "gone"
                body.write(message.get("body", b""))
                if not message.get("more_body") and body.tell() <= limit:
                    return None
    except TimeoutError:
        return "too-slow"
    return "too-large"


async def pass_through_gate(app: App, scope: Scope, receive: Receive, send: Send, limit: int) -> None:
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        return await refuse(app, scope, send, "too-large")
    with SpooledTemporaryFile(LARGE_BYTES) as body:
        cause = await _read_body(scope, receive, body, limit)
        if not cause:
            await _call(app, scope, send, body)
        elif cause != "gone":
            await refuse(app, scope, send, cause)
