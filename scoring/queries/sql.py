"""Running a written-out query. It imports no model, so the watcher can load before Django is set up."""

from collections import namedtuple
from collections.abc import Sequence
from functools import cache
from typing import Any

from django.db import connection


@cache
def _row_type(names: tuple[str, ...]) -> Any:
    return namedtuple("Row", names, rename=True)


def rows(sql: str, params: Sequence[int | str]) -> list[Any]:
    """Each has its columns by name."""
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        names = tuple(column[0] for column in cursor.description or ())
        return list(map(_row_type(names)._make, cursor.fetchall()))
