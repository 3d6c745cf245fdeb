"""Several reads that see the database as it is at one moment, and hold up no write."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection

# Django's own transactions take SQLite's write lock.
BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}


@contextmanager
def one_moment() -> Iterator[None]:
    if connection.in_atomic_block:
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute(BEGIN[connection.vendor])
    try:
        yield
    finally:
        connection.rollback()
