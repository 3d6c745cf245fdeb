"""Running a written-out query, and reading the database as it is at one moment."""

from collections import namedtuple
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from django.db import connection

# Django's own transactions take SQLite's write lock.
BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}

_is_open = ContextVar("snapshot", default=False)


@contextmanager
def snapshot() -> Iterator[None]:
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


@cache
def _row_type(names: tuple[str, ...]) -> Any:
    return namedtuple("Row", names, rename=True)


def rows(sql: str, params: Sequence[int | str]) -> list[Any]:
    """Each has its columns by name."""
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        names = tuple(column[0] for column in cursor.description or ())
        return list(map(_row_type(names)._make, cursor.fetchall()))
