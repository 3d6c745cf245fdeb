"""What Django's ORM lacks: read-only snapshots, rows of raw SQL, and databases that are not in UTF-8."""

from collections import namedtuple
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

from django.db import DataError, connection, transaction
from django.utils.translation import gettext as _

# `transaction.atomic` would take SQLite's write lock, so a snapshot begins its transaction itself.
BEGIN = {"sqlite": "BEGIN DEFERRED", "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"}

_is_open = ContextVar("snapshot", default=False)


@contextmanager
def snapshot() -> Iterator[None]:
    """Make every read inside see the database as it was at one moment."""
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
    """Run a query, and return its rows as named tuples."""
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        names = tuple(column[0] for column in cursor.description or ())
        return list(map(_row_type(names)._make, cursor.fetchall()))


def other_than_utf8() -> str | None:
    """The database's encoding, unless it is UTF-8. The connection knows it, so this takes no query."""
    if connection.vendor != "postgresql":
        return None
    database: Any = connection
    database.ensure_connection()
    name: str = database.connection.info.parameter_status("server_encoding")
    return None if name == "UTF8" else name


def can_store(text: str, most: int) -> bool:
    """A PostgreSQL database that is not UTF-8 lacks some letters, or counts each as several."""
    if text.isascii() or not other_than_utf8():
        return True
    try:
        with transaction.atomic():
            return bool(rows("SELECT length(%s::text) AS length", [text])[0].length <= most)
    except DataError:
        return False


def cannot_store(text: str) -> str:
    cause = _("“%(text)s” cannot be stored.") % {"text": text}
    why = _("This server’s database is not in UTF-8: use fewer accents, and no symbols or foreign letters.")
    return f"{cause} {why}"
