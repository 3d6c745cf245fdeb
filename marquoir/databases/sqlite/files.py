"""Whether the files that SQLite has open are still the ones in the folder.

SQLite goes on writing to a deleted file, and reports success. Files are only looked at, never opened: closing
one would drop every lock that this process holds on it.
"""

import os
import sqlite3
from pathlib import Path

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


def check(path: str, log: Identity = None) -> None:
    """`log` is the write-ahead log that a connection opened. A loss is final: old and new must not mix."""
    if path not in _served:
        return
    if identity(path) != _served[path] or (log and identity(f"{os.path.realpath(path)}-wal") != log):
        _lost.add(path)
    if path in _lost:
        raise FileLost(f"{path} or its -wal file was deleted or replaced; restore it, and restart Marquoir")
