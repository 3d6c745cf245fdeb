"""Running a written-out query. It imports no model, so the watcher can load before Django is set up."""

from collections import namedtuple
from collections.abc import Sequence, Sized
from functools import cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import Model


@cache
def _row_type(names: tuple[str, ...]) -> Any:
    return namedtuple("Row", names, rename=True)


def rows(sql: str, params: Sequence[int | str]) -> list[Any]:
    """Each has its columns by name."""
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        names = tuple(column[0] for column in cursor.description or ())
        return list(map(_row_type(names)._make, cursor.fetchall()))


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    """What turns a stored value into a field's own: its position, the function, and its column."""
    database: Any = connection
    columns = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return [
        (position, convert, column)
        for position, column in enumerate(columns)
        for convert in (*database.ops.get_db_converters(column), *column.get_db_converters(database))
    ]


def instances(model: type[Model], sql: str, params: Sequence[int | str]) -> list[Any]:
    """As `model.objects.raw`, which works its converters out again for every query."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(sql, params)
        names = [column[0] for column in cursor.description]
        found = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
    made = []
    for row in found:
        values = [row.pop(field.attname) for field in model._meta.concrete_fields]
        for position, convert, column in _converters(model):
            values[position] = convert(values[position], column, database)
        made.append(model.from_db(DEFAULT_DB_ALIAS, (), values))
        vars(made[-1]).update(row)
    return made


def run_for_each(sql: str, params: Sequence[Sequence[Any]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(sql, params)


def marks(values: Sized) -> str:
    """The placeholders of an IN list."""
    return ",".join(["%s"] * len(values))
