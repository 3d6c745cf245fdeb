"""What is wrong with the database, in words that anybody may read. The details go to the log."""

import logging
import shutil
import time
from pathlib import Path

from django.apps import apps
from django.db import DatabaseError, InterfaceError, OperationalError, connection, connections

from scoring.common.database import rows

from . import version
from .sqlite.base import DatabaseWrapper as SQLite
from .sqlite.base import FileLost

FULL, CORRUPT, UNWRITABLE = "is full", "is corrupt", "cannot be written to"
# By SQLite's name for the error, or PostgreSQL's SQLSTATE. /healthz would miss these, so it recalls them.
FAULTS = {
    FULL: ("SQLITE_FULL", "53100"),
    CORRUPT: ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"),
    UNWRITABLE: ("SQLITE_IOERR", "SQLITE_READONLY", "58030", "25006"),
}
NEWER = "is newer than this Marquoir"
KEPT_SECONDS = 60
LEAST_FREE_BYTES = 1024 * 1024

logger = logging.getLogger(__name__)
# When each kind of trouble was last met, by time.monotonic().
_last_met: dict[str, float] = {}
_unknown_migrations: set[str] = set()


def _fault(error: Exception) -> str | None:
    code = getattr(error.__cause__, "sqlite_errorname", "") or getattr(error.__cause__, "sqlstate", "") or ""
    return next((fault for fault, codes in FAULTS.items() if code.startswith(codes)), None)


def is_outage(error: Exception) -> bool:
    """Whether the database is at fault, and not our query."""
    return isinstance(error, OperationalError | InterfaceError) or bool(_fault(error))


def report(error: Exception) -> str:
    """Log the error, and return what it says of the database."""
    logger.warning("The database is unavailable: %s", " ".join(str(error).split()))
    is_lost = isinstance(error.__cause__, FileLost)
    found = _fault(error) or ("was deleted or replaced" if is_lost else "cannot be read")
    _last_met[found] = time.monotonic()
    return found


def failed_since(moment: float) -> bool:
    return any(met > moment for met in list(_last_met.values()))


def is_newer(look: bool) -> bool:
    """Another node may upgrade the database while this one serves. Once seen, that holds until a restart."""
    if look and not _unknown_migrations and (unknown := version.unknown_migrations()):
        _unknown_migrations.update(unknown)
        logger.error("The database %s (migration %s): upgrade this node.", NEWER, max(unknown))
    return bool(_unknown_migrations)


def _probe() -> str | None:
    """Read a row of each table. Nothing is written, and nothing waits for a writer."""
    database = connections["default"]
    if isinstance(database, SQLite):
        database.check_files()
        rows("PRAGMA shrink_memory", [])  # Read the file, and not SQLite's cache.
    if is_newer(look=True):
        return NEWER
    tables = [model._meta.db_table for model in apps.get_models()]
    rows("SELECT " + ", ".join(f"(SELECT 1 FROM {table} LIMIT 1)" for table in tables), [])
    if isinstance(database, SQLite) and not database.is_in_memory_db():
        folder = Path(database.settings_dict["NAME"]).parent
        if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
            logger.warning("The disk that holds %s is full.", folder)
            return FULL
    return None


def trouble() -> str | None:
    try:
        found = _probe()
    except (DatabaseError, InterfaceError) as error:
        connection.close()
        return report(error)
    since = time.monotonic() - KEPT_SECONDS
    recent = (fault for fault in FAULTS if _last_met.get(fault, since) > since)
    return found or next(recent, None)
