"""Reads a request's body before Django sees it.

Django runs on a few threads. Were they to read bodies, a few phones losing signal in the middle of a post
would hold them all. Here a slow body costs a socket, and one that is too large is never kept.
"""

import asyncio
from contextlib import nullcontext

from django.conf import settings

from scoring.live.stream import App, Message, Receive, Scope, Send

REFUSAL = "marquoir.refusal"
BODY_SECONDS = 20
IMPORT_PATH = "/import/"
IMPORT_SECONDS = 160
"""Eight times as long for eight times as much, so the same slow link will do."""
LARGE_BYTES = 64 * 1024


def most_bytes(path: str) -> int:
    return settings.MAX_IMPORT_REQUEST_BYTES if path == IMPORT_PATH else settings.MAX_REQUEST_BYTES


def large_ones_in_turn(app: App) -> App:
    """Behind the gate. A large request waits here for the one before it, where it holds no thread."""
    turn = asyncio.Lock()

    async def in_turn(scope: Scope, receive: Receive, send: Send) -> None:
        large = int(dict(scope["headers"])[b"content-length"]) > LARGE_BYTES
        async with turn if large else nullcontext():
            await app(scope, receive, send)

    return in_turn


async def _call(app: App, scope: Scope, send: Send, body: bytes) -> None:
    async def receive() -> Message:
        return {"type": "http.request", "body": body}

    # Underscores in a header's name would let it pose as another once WSGI has renamed them.
    framing = (b"content-length", b"transfer-encoding")
    headers = [(name, value) for name, value in scope["headers"] if name not in framing and b"_" not in name]
    await app({**scope, "headers": [*headers, (b"content-length", b"%d" % len(body))]}, receive, send)


async def refuse(app: App, scope: Scope, send: Send, cause: str) -> None:
    await _call(app, {**scope, REFUSAL: cause}, send, b"")


async def pass_through_gate(app: App, scope: Scope, receive: Receive, send: Send, limit: int) -> None:
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        return await refuse(app, scope, send, "too-large")
    body = bytearray()
    try:
        async with asyncio.timeout(IMPORT_SECONDS if scope["path"] == IMPORT_PATH else BODY_SECONDS):
            while len(body) <= limit:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                body += message.get("body", b"")
                if not message.get("more_body"):
                    break
    except TimeoutError:
        return await refuse(app, scope, send, "too-slow")
    if len(body) > limit:
        return await refuse(app, scope, send, "too-large")
    return await _call(app, scope, send, bytes(body))
