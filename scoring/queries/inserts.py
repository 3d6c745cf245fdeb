"""Inserting an imported series' rows, with their values made ready before the transaction begins.

On SQLite every other save waits for that transaction. `bulk_create` prepares its values inside it, and holds
it ten times as long for 30,000 hands.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

from .sql import marks, run_for_each

MOST_PARAMETERS = 999
"""In one statement, on the oldest SQLite that Django runs on."""


class PreparedRows:
    """One table's rows as the database takes them, each waiting for the id of the row that owns it."""

    def __init__(self, model: type[Model], owner_column: str) -> None:
        self.database = connections[DEFAULT_DB_ALIAS]
        self.table = model._meta.db_table
        self.fields = [each for each in model._meta.fields if each.column not in ("id", owner_column)]
        self.columns = [owner_column, *(str(field.column) for field in self.fields)]
        self.waiting: list[tuple[int, list[Any]]] = []

    def add(self, owner: int, rows: Iterable[Model]) -> None:
        """`owner` is a position among the ids that `insert` will get."""
        for row in rows:
            values = [
                each.get_db_prep_save(getattr(row, each.attname), self.database) for each in self.fields
            ]
            self.waiting.append((owner, values))

    def insert(self, owner_ids: Sequence[int]) -> None:
        """Many rows a statement: after each one, this thread queues for Python behind the others."""
        rows = [[owner_ids[owner], *values] for owner, values in self.waiting]
        size = MOST_PARAMETERS // len(self.columns)
        whole = len(rows) - len(rows) % size
        self._insert([rows[start : start + size] for start in range(0, whole, size)])
        self._insert([rows[whole:]] if rows[whole:] else [])

    def _insert(self, batches: list[list[list[Any]]]) -> None:
        if batches:
            columns = ",".join(map(self.database.ops.quote_name, self.columns))
            values = ",".join([f"({marks(self.columns)})"] * len(batches[0]))
            run_for_each(
                f"INSERT INTO {self.table} ({columns}) VALUES {values}",
                [[value for row in batch for value in row] for batch in batches],
            )
