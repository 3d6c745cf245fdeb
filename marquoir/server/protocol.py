"""uvicorn's HTTP protocol, with the limits that it lacks on how long and how large a request may be."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from scoring.routing import BODY_SECONDS, Lane, policy_of

MAX_HEAD_BYTES = 64 * 1024
# A refused body is thrown away for a while, so that its sender gets to read the refusal.
MAX_DISCARDED_BYTES = 32 * 1024 * 1024
HEAD_SECONDS = 10
REQUEST_SECONDS = BODY_SECONDS + HEAD_SECONDS


class BoundedProtocol(HttpToolsProtocol):
    _timer: asyncio.TimerHandle | None = None
    _allowance = MAX_HEAD_BYTES

    def _start_clock(self) -> None:
        self._timer = self._timer or self.loop.call_later(REQUEST_SECONDS, self.transport.close)

    def _stop_clock(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_clock()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._start_clock()
        self._allowance -= len(data)
        super().data_received(data)
        if self._allowance < 0:
            self.transport.close()

    def on_headers_complete(self) -> None:
        # The allowance stops a head that never ends. One that ends within a single read is measured here.
        if len(self.url) + sum(len(name) + len(value) + 4 for name, value in self.headers) > MAX_HEAD_BYTES:
            raise ValueError("too large a head")  # uvicorn answers 400, and closes.
        self._allowance = MAX_DISCARDED_BYTES
        super().on_headers_complete()
        if (seconds := policy_of(self.scope.get("path", "")).body_seconds) > BODY_SECONDS:
            self._stop_clock()
            self._timer = self.loop.call_later(seconds + HEAD_SECONDS, self.transport.close)

    def on_message_complete(self) -> None:
        self._stop_clock()
        self._allowance = MAX_HEAD_BYTES
        super().on_message_complete()

    def shutdown(self) -> None:
        """A stream never ends by itself. Close it at once; the phone reconnects to whoever is there."""
        if self.scope and policy_of(self.scope.get("path", "")).lane is Lane.STREAM:
            self.transport.close()
        else:
            super().shutdown()
