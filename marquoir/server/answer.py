"""Holds Django's whole answer, so that a slow reader costs a socket and no thread."""

import asyncio
from contextlib import suppress
from tempfile import SpooledTemporaryFile

from scoring.live.stream import Message, Send

CHUNK_BYTES = 256 * 1024
"""A longer answer waits in a temporary file."""
CHUNK_SECONDS = 120


class Answer:
    def __init__(self) -> None:
        self._start: Message = {}
        self._body = SpooledTemporaryFile(CHUNK_BYTES)  # noqa: SIM115
        self._error: OSError | None = None

    async def keep(self, message: Message) -> None:
        """It never raises, which would leave Django's thread waiting to hand over the rest."""
        if message["type"] == "http.response.start":
            self._start = message
        elif not self._error:
            try:
                self._body.write(message.get("body", b""))
            except OSError as error:
                self._error = error

    async def deliver(self, send: Send) -> None:
        if self._error:
            raise self._error
        left = self._body.tell()
        self._body.seek(0)
        await send(self._start)
        with suppress(TimeoutError):  # uvicorn closes the connection of an unfinished answer.
            while left > CHUNK_BYTES:
                left -= CHUNK_BYTES
                part = {"type": "http.response.body", "body": self._body.read(CHUNK_BYTES), "more_body": True}
                await asyncio.wait_for(send(part), CHUNK_SECONDS)
            await send({"type": "http.response.body", "body": self._body.read()})

    def close(self) -> None:
        self._body.close()
