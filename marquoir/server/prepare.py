"""Getting the database and the static files ready. Several nodes may do so at the same moment."""

import hashlib
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import OperationalError, connection
from filelock import FileLock, Timeout

from marquoir.environment import SetupError
from scoring.queries.patience import waiting_at_most

MIGRATION_LOCK = int.from_bytes(b"marquoir")
LOCK_SECONDS = 60
CONNECTION_SECONDS = 20

logger = logging.getLogger(__name__)


def require_database() -> None:
    """For an operator's command: connecting would leave an empty SQLite file in a mistaken folder."""
    path = Path(str(connection.settings_dict["NAME"]))
    if connection.vendor == "sqlite" and not (path.exists() or connection.connection):
        raise SetupError(f"there is no database at {path}; is MARQUOIR_DATA_DIR the server's?")


def _wait_for(take: Callable[[], bool], lock: str) -> None:
    if take():
        return
    logger.warning("Waiting for %s: another Marquoir is starting.", lock)
    deadline = time.monotonic() + LOCK_SECONDS
    while not take():
        if time.monotonic() > deadline:
            raise SetupError(
                f"waited {LOCK_SECONDS} seconds for {lock}; "
                "let the Marquoir that holds it finish starting, or end it, and try again"
            )
        time.sleep(0.2)


@contextmanager
def _folder_lock(name: str) -> Iterator[None]:
    lock = FileLock(settings.DATA_DIR / name)

    def take() -> bool:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            return False
        return True

    _wait_for(take, f"the lock on {lock.lock_file}")
    try:
        yield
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
def _database_lock() -> Iterator[None]:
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

        _wait_for(take, f"PostgreSQL's advisory lock {MIGRATION_LOCK} (see pg_locks)")
        _require_second_connection()
        yield
        cursor.execute("ROLLBACK")


def migrate() -> None:
    shared = _database_lock() if connection.vendor == "postgresql" else nullcontext()
    with _folder_lock("migrate.lock"), shared, closing(connection):
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def collect_static() -> None:
    """Unchanged files are left alone, since another node may be serving them from the same folder."""
    digest = hashlib.sha256()
    found = [(name, source.path(name)) for finder in get_finders() for name, source in finder.list([])]
    for name, path in sorted(found):
        digest.update(name.encode() + Path(path).read_bytes())
    stamp = settings.STATIC_ROOT / ".collected"
    with _folder_lock("static.lock"):
        if not stamp.exists() or stamp.read_text() != digest.hexdigest():
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", verbosity=0, interactive=False)
            stamp.write_text(digest.hexdigest())
