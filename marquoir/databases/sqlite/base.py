"""Django's SQLite backend, which acknowledges no write once the database's file is gone.

SQLite goes on writing to a deleted file, and reports success. Files are only looked at, never opened: closing
one would drop every lock that this process holds on it.
"""

import os
import sqlite3
from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

Identity = tuple[int, int] | None

_served: dict[str, Identity] = {}
_lost: set[str] = set()


class FileLost(sqlite3.OperationalError):
    pass


def identity(path: str) -> Identity:
    try:
        found = Path(path).stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def serve_from(path: str) -> None:
    _served[path] = identity(path)


def _check(path: str, log: Identity = None) -> None:
    """`log` is the write-ahead log that a connection opened. A loss is final: old and new must not mix."""
    if path not in _served:
        return
    if identity(path) != _served[path] or (log and identity(f"{os.path.realpath(path)}-wal") != log):
        _lost.add(path)
    if path in _lost:
        raise FileLost(f"{path} or its -wal file was deleted or replaced; restore it, and restart Marquoir")


class DatabaseWrapper(base.DatabaseWrapper):
    _log: Identity = None

    def check_files(self) -> None:
        with self.wrap_database_errors:
            _check(str(self.settings_dict["NAME"]), self._log)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        self._log = None
        _check(str(self.settings_dict["NAME"]))  # Connecting would make an empty database.
        connection = super().get_new_connection(conn_params)
        self._log = identity(f"{os.path.realpath(self.settings_dict['NAME'])}-wal")
        return connection

    def _start_transaction_under_autocommit(self) -> None:
        self.check_files()
        super()._start_transaction_under_autocommit()  # type: ignore[misc]

    def _commit(self) -> None:
        super()._commit()  # type: ignore[misc]
        self.check_files()
