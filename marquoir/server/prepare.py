"""Getting the database and the static files ready. Several nodes may do so at the same moment."""

import hashlib
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.core.management.commands.migrate import Command as MigrateCommand
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder
from filelock import FileLock, Timeout

from marquoir.databases.version import require_known
from marquoir.environment import SetupError
from scoring.queries.encoding import other_than_utf8
from scoring.queries.patience import waiting_at_most

MIGRATION_LOCK = int.from_bytes(b"marquoir")
LOCK_SECONDS = 60
CONNECTION_SECONDS = 20
HOLDERS_LAST_STATEMENT = """
    SELECT query_start FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND granted AND database = datid AND datname = current_database()
    AND (classid::bigint << 32 | objid::bigint) = %s"""
NOT_UTF8 = (
    "The database's encoding is %s, not UTF8, so some names and titles will be refused. "
    "Back it up, and restore it into a UTF8 database."
)

ShowProgress = Callable[[], object]

logger = logging.getLogger(__name__)


def require_database() -> None:
    """For an operator's command: connecting would leave an empty SQLite file in a mistaken folder."""
    path = Path(str(connection.settings_dict["NAME"]))
    if connection.vendor == "sqlite" and not (path.exists() or connection.connection):
        raise SetupError(f"there is no database at {path}; is MARQUOIR_DATA_DIR the server's?")
    require_known()


def _wait_for(take: Callable[[], bool], progress: Callable[[], object], lock: str) -> None:
    """`progress` gives another value whenever the lock's holder has got further."""
    if take():
        return
    logger.warning("Waiting for %s: another Marquoir is starting.", lock)
    seen, since = progress(), time.monotonic()
    while not take():
        if (now := progress()) != seen:
            seen, since = now, time.monotonic()
        elif time.monotonic() - since > LOCK_SECONDS:
            raise SetupError(
                f"waited {LOCK_SECONDS} seconds for {lock}, with no sign of progress; "
                "let the Marquoir that holds it finish starting, or end it, and try again"
            )
        time.sleep(0.2)


@contextmanager
def _folder_lock(name: str) -> Iterator[ShowProgress]:
    lock, sign = FileLock(settings.DATA_DIR / f"{name}.lock"), settings.DATA_DIR / f"{name}.progress"

    def take() -> bool:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    _wait_for(take, lambda: sign.exists() and sign.stat().st_mtime_ns, f"the lock on {lock.lock_file}")
    try:
        yield sign.touch
    finally:
        lock.release()


def _require_second_connection() -> None:
    """A pooler with none to spare says nothing: the migrations would queue behind our own lock."""
    with waiting_at_most(CONNECTION_SECONDS) as limit, closing(connection.copy()) as second:
        try:
            second.cursor().execute("SELECT 1")
        except OperationalError as error:
            if not limit.ran_out:
                raise
            raise SetupError(
                f"waited {CONNECTION_SECONDS} seconds for a second connection to PostgreSQL; "
                "behind PgBouncer, Marquoir needs a pool of two or more"
            ) from error


@contextmanager
def _database_lock() -> Iterator[ShowProgress]:
    """Held by a transaction on a connection of its own. A session's lock would outlive us in a pooler."""
    with closing(connection.copy()) as holder, holder.cursor() as cursor:

        def take() -> bool:
            cursor.execute("BEGIN")
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            taken: bool = cursor.fetchone()[0]
            if not taken:
                cursor.execute("ROLLBACK")
            return taken

        def progress() -> object:
            cursor.execute(HOLDERS_LAST_STATEMENT, [MIGRATION_LOCK])
            return cursor.fetchall()

        _wait_for(take, progress, f"PostgreSQL's advisory lock {MIGRATION_LOCK} (see pg_locks)")
        _require_second_connection()
        yield lambda: cursor.execute("SELECT 1")
        cursor.execute("ROLLBACK")


def _twice_a_second(show_progress: ShowProgress) -> Callable[..., Any]:
    """Progress is a statement that has ended, so an upgrade that hangs shows none."""
    shown = time.monotonic()

    def wrapper(execute: Callable[..., Any], *statement: Any) -> Any:
        nonlocal shown
        result = execute(*statement)
        if time.monotonic() - shown > 0.5:
            show_progress()
            shown = time.monotonic()
        return result

    return wrapper


class _Upgrade(MigrateCommand):
    def migration_progress_callback(self, action: str, migration: Any = None, fake: bool = False) -> None:
        if action == "apply_start":
            logger.info("Upgrading the database: migration %s.", migration.name)


def migrate() -> None:
    lock = _database_lock() if connection.vendor == "postgresql" else _folder_lock("migrate")
    with (
        lock as show_progress,
        closing(connection),
        connection.execute_wrapper(_twice_a_second(show_progress)),
    ):
        if name := other_than_utf8():
            logger.warning(NOT_UTF8, name)
        command = _Upgrade() if MigrationRecorder(connection).has_table() else MigrateCommand()
        call_command(command, verbosity=0, interactive=False, skip_checks=True)


def collect_static() -> None:
    """Unchanged files are left alone, since another node may be serving them from the same folder."""
    digest = hashlib.sha256()
    found = [(name, source.path(name)) for finder in get_finders() for name, source in finder.list([])]
    for name, path in sorted(found):
        digest.update(name.encode() + Path(path).read_bytes())
    stamp = settings.STATIC_ROOT / ".collected"
    with _folder_lock("static"):
        if not stamp.exists() or stamp.read_text() != digest.hexdigest():
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", verbosity=0, interactive=False)
            stamp.write_text(digest.hexdigest())
