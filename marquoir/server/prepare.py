"""Migrating and collecting static files, which several nodes may do at once, and the checkpoint at a stop."""

import hashlib
import logging
import signal
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from types import FrameType

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from marquoir.databases.version import require_known
from marquoir.environment import SetupError
from scoring.common.database import other_than_utf8

MIGRATION_LOCK = int.from_bytes(b"marquoir")
NOT_UTF8 = (
    "The database's encoding is %s, not UTF8, so some names and titles will be refused. "
    "Back it up, and restore it into a UTF8 database."
)

logger = logging.getLogger(__name__)


def _pending_migrations() -> list[str]:
    executor = MigrationExecutor(connection)
    return [migration.name for migration, _ in executor.migration_plan(executor.loader.graph.leaf_nodes())]


def require_database(up_to_date: bool = True) -> None:
    """For an operator's command: connecting would leave an empty SQLite file in a mistaken folder."""
    path = Path(str(connection.settings_dict["NAME"]))
    if connection.vendor == "sqlite" and not (path.exists() or connection.connection):
        raise SetupError(f"there is no database at {path}; is MARQUOIR_DATA_DIR the server's?")
    require_known()
    if not MigrationExecutor(connection).loader.applied_migrations:
        raise SetupError("this database is empty; is DATABASE_URL the server's?")
    if up_to_date and _pending_migrations():
        raise SetupError("this database is from an earlier version; start Marquoir first, which upgrades it")


@contextmanager
def _advisory_lock() -> Iterator[None]:
    """Lock PostgreSQL from a second connection's transaction: PgBouncer would keep a session's lock."""
    with closing(connection.copy()) as holder, holder.cursor() as cursor:
        while True:
            cursor.execute("BEGIN; SET LOCAL idle_in_transaction_session_timeout = 0")
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            if cursor.fetchone()[0]:
                break
            # Nodes that waited inside a transaction could take all of PgBouncer's connections.
            cursor.execute("ROLLBACK")
            logger.info("Waiting for advisory lock %s: another Marquoir is starting.", MIGRATION_LOCK)
            time.sleep(2)
        yield
        cursor.execute("ROLLBACK")


def migrate() -> None:
    is_shared = connection.vendor == "postgresql"
    with _advisory_lock() if is_shared else FileLock(settings.DATA_DIR / "migrate.lock"), closing(connection):
        if name := other_than_utf8():
            logger.warning(NOT_UTF8, name)
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def collect_static() -> None:
    """Unchanged files are left alone, since another node may be serving them from the same folder."""
    digest = hashlib.sha256()
    found = [(name, source.path(name)) for finder in get_finders() for name, source in finder.list([])]
    for name, path in sorted(found):
        digest.update(name.encode() + Path(path).read_bytes())
    stamp = settings.STATIC_ROOT / ".collected"
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not stamp.exists() or stamp.read_text() != digest.hexdigest():
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", verbosity=0, interactive=False)
            stamp.write_text(digest.hexdigest())


def _checkpoint() -> None:
    """Move every save from SQLite's log into its main file, which is the one that people copy."""
    if connection.vendor != "sqlite":
        return
    path = Path(str(connection.settings_dict["NAME"])).resolve()
    try:
        # Django's connections refuse to work inside the event loop, where a signal may find us.
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=1)) as database:
            database.execute("PRAGMA fullfsync=ON")
            _, logged, moved = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error as error:
        logger.warning("The latest saves could not be moved into %s: %s", path, error)
    else:
        if moved < logged or moved < 0:
            logger.warning("Another program is using %s: keep its -wal file with it.", path)


@contextmanager
def checkpoint_on_stopping() -> Iterator[None]:
    """A lone worker shuts down on SIGTERM and then raises it again, which would skip any `finally`."""

    def terminate(number: int, frame: FrameType | None) -> None:
        _checkpoint()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    finally:
        _checkpoint()
