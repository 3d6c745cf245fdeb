"""PostgreSQL, timed from our side: a frozen server keeps no timeout, and PgBouncer keeps no setting."""

import json
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

import psycopg
from django.db.backends.postgresql import base, operations
from psycopg.abc import PQGen
from psycopg.types.json import Jsonb

from scoring.queries import patience

CANCEL_SECONDS = 0.4
SILENT = "PostgreSQL does not answer"
BLOCKED = "PostgreSQL kept a statement waiting too long, most likely for a lock that another session holds"

# libpq counts whole seconds, and anew for each address of a host, so the wait is kept from outside.
_connecting = ThreadPoolExecutor(thread_name_prefix="connect")


class _Silent(Exception):
    """Not a `TimeoutError`: that is an `OSError`, which psycopg may take for a closed socket."""


def _give_up(connection: psycopg.Connection[Any], limit: patience.Patience) -> NoReturn:
    """Without the cancel, each try would leave a session queueing for the lock."""
    limit.ran_out = SILENT
    if psycopg.capabilities.has_cancel_safe():
        with suppress(psycopg.Error):
            connection.cancel_safe(timeout=CANCEL_SECONDS)
            limit.ran_out = BLOCKED
    connection.close()
    raise psycopg.OperationalError(limit.ran_out)


def _until_silent(steps: PQGen[Any], seconds: float) -> PQGen[Any]:
    """psycopg resumes `steps` when the socket is ready, and ten times a second while it is not."""
    heard = time.monotonic()
    try:
        wanted = next(steps)
        while True:
            if ready := (yield wanted):
                heard = time.monotonic()
            elif time.monotonic() - heard > seconds:
                raise _Silent
            wanted = steps.send(ready)
    except StopIteration as end:
        return end.value


def _wait(connection: psycopg.Connection[Any], steps: PQGen[Any], *args: Any, **options: Any) -> Any:
    """Every exchange passes through here, commits and Django's health checks included."""
    if not (limit := patience.current.get()):
        return psycopg.Connection.wait(connection, steps, *args, **options)
    try:
        return psycopg.Connection.wait(connection, _until_silent(steps, limit.seconds), *args, **options)
    except _Silent:
        _give_up(connection, limit)


def _close_latecomer(attempt: Future[Any]) -> None:
    if not attempt.cancelled() and not attempt.exception():
        attempt.result().close()


class _Operations(operations.DatabaseOperations):
    def adapt_json_value(self, value: Any, encoder: Any) -> Any:
        """A database in SQL_ASCII takes an accented letter, but not JSON's escape for it."""
        return Jsonb(value, dumps=partial(json.dumps, cls=encoder, ensure_ascii=False))


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = _Operations

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not (limit := patience.current.get()):
            return super().get_new_connection(conn_params)
        if limit.ran_out:
            raise psycopg.OperationalError(limit.ran_out)
        attempt = _connecting.submit(super().get_new_connection, conn_params)
        try:
            connection = attempt.result(limit.seconds)
        except TimeoutError:
            attempt.cancel()
            attempt.add_done_callback(_close_latecomer)
            limit.ran_out = SILENT
            raise psycopg.OperationalError(SILENT) from None
        connection.wait = partial(_wait, connection)
        return connection
