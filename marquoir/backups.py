"""Backups. Each is an SQLite file whatever it came from, so it also moves sheets between databases."""

import logging
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model

from scoring.models import Sheet
from scoring.sheets.actions.rebuild import rebuild_outdated

from . import environment
from .databases.version import require_known
from .environment import SetupError
from .server.prepare import migrate, require_database

COPIES_KEPT = 3
FILE = "backup"
SQLITE_MARK = b"SQLite format 3"
# What SQLite adds to a database's name for the files that it keeps beside it.
SIDE_FILES = ("-wal", "-shm", "-journal")
FIRST_TABLES = {f"scoring_{name}" for name in ("series", "sheet", "hand", "receipt", "tap")}

logger = logging.getLogger(__name__)


@contextmanager
def _opened(path: Path) -> Iterator[None]:
    """Make an SQLite file reachable under the alias FILE."""
    config = environment.sqlite(path) | {"OPTIONS": {"init_command": "PRAGMA journal_mode=DELETE"}}
    connections.settings[FILE] = connections.configure_settings({DEFAULT_DB_ALIAS: config})[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[FILE].close()
        del connections[FILE], connections.settings[FILE]


def _last_migration(alias: str) -> str:
    applied = MigrationLoader(connections[alias]).applied_migrations
    return max((name for app, name in applied if app == "scoring"), default="")


def _models(alias: str) -> list[type[Model]]:
    """The models as this database has them, however old it is. `Creation` only counts an hour's sheets."""
    if not (last := _last_migration(alias)):
        return []
    models = MigrationLoader(None).project_state(("scoring", last)).apps.get_models(include_auto_created=True)
    return [model for model in models if model.__name__ != "Creation"]


def _copy_rows(source: str, target: str) -> None:
    """Call it in a transaction on the target: foreign keys are checked at its end, so any order will do."""
    for model in _models(source):
        rows = model._base_manager.using(source).order_by("pk").iterator()
        while batch := list(islice(rows, 2000)):
            model._base_manager.using(target).bulk_create(batch)


def _is_live(path: Path) -> bool:
    """Whether a server keeps its database under this name, even one that has not opened it yet."""
    path = path.resolve()
    name = next((path.name.removesuffix(end) for end in SIDE_FILES if path.name.endswith(end)), path.name)
    in_data_folder = path.parent == settings.DATA_DIR.resolve()
    in_use = Path(str(connection.settings_dict["NAME"])).resolve()
    return path.parent / name == in_use or (in_data_folder and name == "marquoir.sqlite3")


def _is_backup(path: Path) -> bool:
    """Every version leaves its backups in rollback mode (bytes 18 and 19), and serves in WAL mode."""
    if not path.is_file() or any(Path(f"{path}{end}").exists() for end in SIDE_FILES):
        return False
    with path.open("rb") as file:
        header = file.read(20)
    if not header:
        return True  # As mktemp leaves it.
    if not header.startswith(SQLITE_MARK) or header[18:] != b"\x01\x01":
        return False
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as earlier:
            return {name for (name,) in earlier.execute("SELECT name FROM sqlite_master")} >= FIRST_TABLES
    except sqlite3.DatabaseError:
        return False


def back_up(path: Path) -> int:
    """Copy the database as it is at one moment, while it serves. Returns the number of sheets."""
    require_database(up_to_date=False)
    if _is_live(path):
        raise SetupError(f"{path} is the database itself, or a data folder's own; name another file")
    if path.is_dir() or not path.parent.is_dir():
        raise SetupError(f"cannot write {path}: name a file in a folder that exists")
    if path.exists() and not _is_backup(path):
        raise SetupError(f"{path} exists and is no earlier backup; name another file")
    # An earlier backup of the same name is replaced only by a whole new one.
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "backup.sqlite3"
        draft.touch(mode=0o600)
        if connection.vendor == "sqlite":
            with connection.cursor() as cursor:
                cursor.execute("VACUUM INTO %s", [str(draft)])
        with _opened(draft):
            if connection.vendor == "postgresql":
                call_command(
                    "migrate", "scoring", _last_migration(DEFAULT_DB_ALIAS), database=FILE, verbosity=0
                )
                with transaction.atomic(), transaction.atomic(FILE), connection.cursor() as cursor:
                    cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
                    _copy_rows(DEFAULT_DB_ALIAS, FILE)
            sheets = Sheet._base_manager.using(FILE).count()
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(path)
    return sheets


def copy_before_upgrade() -> None:
    """A copy is named after its format, so that a start which fails again and again pushes out no other."""
    if connection.vendor != "sqlite":
        return
    folder = settings.DATA_DIR / "before-upgrade"
    path = folder / f"marquoir-{_last_migration(DEFAULT_DB_ALIAS)[:4]}.sqlite3"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        back_up(path)
    except (OSError, DatabaseError, SetupError) as error:
        raise SetupError(f"cannot copy the database to {path}, so it was not upgraded: {error}") from error
    logger.info("The database as it was is kept in %s.", path)
    others = sorted(set(folder.glob("marquoir-????.sqlite3")) - {path}, key=os.path.getmtime, reverse=True)
    for old in others[COPIES_KEPT - 1 :]:
        old.unlink()


def _working_copy(path: Path, copy: Path) -> Path:
    """The latest saves of a server's database may be in the `-wal` beside it. The source is only read."""
    source = path.resolve()
    if Path(f"{source}-shm").exists():
        # A server may be writing, and only SQLite can then read it as of one moment.
        try:
            with (
                closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as live,
                closing(sqlite3.connect(copy)) as target,
            ):
                live.backup(target)
        except sqlite3.Error as error:
            raise SetupError(f"{path} is not a whole Marquoir backup ({error})") from error
    else:
        # Opening it in place would make files in a folder that may be read-only.
        shutil.copyfile(path, copy)
        for end in SIDE_FILES:
            if Path(f"{source}{end}").exists():
                shutil.copyfile(f"{source}{end}", f"{copy}{end}")
    return copy


def _bring_up_to_date(path: Path) -> None:
    try:
        loader = MigrationLoader(connections[FILE])
    except DatabaseError as error:
        raise SetupError(f"{path} is not a whole Marquoir backup ({error})") from error
    if ("scoring", "0001_initial") not in loader.applied_migrations:
        raise SetupError(f"{path} is not a Marquoir backup")
    if loader.applied_migrations.keys() - loader.disk_migrations.keys():
        raise SetupError(f"{path} was made by a newer Marquoir; upgrade this one first")
    call_command("migrate", database=FILE, verbosity=0)


def _require_no_sheets() -> None:
    for model in _models(DEFAULT_DB_ALIAS):
        if model.__name__ in ("Series", "Contest") and model._base_manager.exists():
            raise SetupError("the database already holds sheets; restore into an empty one")


def restore(path: Path) -> int:
    """Load a backup, of this version or an earlier one, into an empty database. Counts its sheets."""
    with tempfile.TemporaryDirectory() as folder, _opened(_working_copy(path, Path(folder) / "copy")):
        _bring_up_to_date(path)
        require_known()
        _require_no_sheets()  # Before migrating: a database that is refused stays as it is.
        migrate()
        with transaction.atomic(), connection.cursor() as cursor:
            _require_no_sheets()
            models = _models(DEFAULT_DB_ALIAS)
            for model in models:  # What deleted games left behind would clash with the backup's ids.
                model._base_manager.all().delete()
            _copy_rows(FILE, DEFAULT_DB_ALIAS)
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
            rebuild_outdated()
    return Sheet._base_manager.count()
