"""Running a written-out query. It imports no model, so the watcher can load before Django is set up."""

from collections.abc import Sequence, Sized
from typing import Any

from django.db import connection


def rows(sql: str, params: Sequence[int | str]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return list(cursor.fetchall())


def run_for_each(sql: str, params: Sequence[Sequence[Any]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(sql, params)


def marks(values: Sized) -> str:
    """The placeholders of an IN list."""
    return ",".join(["%s"] * len(values))
