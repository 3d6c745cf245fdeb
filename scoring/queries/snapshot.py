"""Several reads that see the database as it is at one moment, and hold up no write."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import connection

# Django's own transactions take SQLite's write lock.
BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}

_is_open = ContextVar("snapshot", default=False)


@contextmanager
def one_moment() -> Iterator[None]:
    if connection.in_atomic_block or _is_open.get():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(BEGIN[connection.vendor])
    _is_open.set(True)
    try:
        yield
    finally:
        _is_open.set(False)
        connection.rollback()
