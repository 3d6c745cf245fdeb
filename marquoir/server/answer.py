"""Holds Django's whole answer, so that a slow reader costs a socket and no thread."""

import asyncio
import logging
from contextlib import suppress
from tempfile import SpooledTemporaryFile

from scoring.live.stream import Message, Send

CHUNK_BYTES = 256 * 1024
"""A longer answer waits in a temporary file."""
CHUNK_SECONDS = 120
MOST_BYTES = 1024 * 1024 * 1024
"""For all of a worker's long answers together."""

logger = logging.getLogger(__name__)


class Answer:
    _held_by_all = 0

    def __init__(self) -> None:
        self._start: Message = {}
        self._body = SpooledTemporaryFile(CHUNK_BYTES)  # noqa: SIM115
        self._held = 0
        self.lost = False

    async def keep(self, message: Message) -> None:
        """It never raises, which would leave Django's thread waiting to hand over the rest."""
        if message["type"] == "http.response.start":
            self._start = message
        elif not self.lost:
            try:
                self._write(message.get("body", b""))
            except OSError as error:
                logger.warning("An answer could not be kept for its reader: %s", error)
                self.lost = True
                self.close()

    def _write(self, part: bytes) -> None:
        self._held += len(part)
        Answer._held_by_all += len(part)
        if self._held > CHUNK_BYTES and Answer._held_by_all > MOST_BYTES:
            raise OSError(f"over {MOST_BYTES} bytes are waiting to be read")
        self._body.write(part)

    async def deliver(self, send: Send) -> None:
        left = self._held
        self._body.seek(0)
        await send(self._start)
        with suppress(TimeoutError):  # uvicorn closes the connection of an unfinished answer.
            while True:
                left -= CHUNK_BYTES
                part = {"body": self._body.read(CHUNK_BYTES), "more_body": left > 0}
                async with asyncio.timeout(CHUNK_SECONDS):
                    await send({"type": "http.response.body", **part})
                if left <= 0:
                    break

    def close(self) -> None:
        Answer._held_by_all -= self._held
        self._held = 0
        self._body.close()
