"""PostgreSQL, timed from our side: a frozen server keeps no timeout, and PgBouncer keeps no setting."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, NoReturn

import psycopg
from django.db.backends.postgresql import base
from psycopg.abc import PQGen

from scoring.queries import patience

CANCEL_SECONDS = 0.4
SILENT = "PostgreSQL does not answer"
BLOCKED = "PostgreSQL kept a statement waiting too long, most likely for a lock that another session holds"

# libpq counts whole seconds, and anew for each address of a host, so the wait is kept from outside.
_connecting = ThreadPoolExecutor(thread_name_prefix="connect")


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
                raise TimeoutError
            wanted = steps.send(ready)
    except StopIteration as end:
        return end.value


def _wait(connection: psycopg.Connection[Any], steps: PQGen[Any], *args: Any, **options: Any) -> Any:
    """Every exchange passes through here, commits and Django's health checks included."""
    if not (limit := patience.current.get()):
        return psycopg.Connection.wait(connection, steps, *args, **options)
    try:
        return psycopg.Connection.wait(connection, _until_silent(steps, limit.seconds), *args, **options)
    except TimeoutError:
        _give_up(connection, limit)


def _close_latecomer(attempt: Future[Any]) -> None:
    if not attempt.cancelled() and not attempt.exception():
        attempt.result().close()


class DatabaseWrapper(base.DatabaseWrapper):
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
