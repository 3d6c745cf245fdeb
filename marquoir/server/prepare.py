"""Getting the database and the static files ready. Several nodes may do so at the same moment."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from filelock import FileLock

from marquoir import bundles, javascript, storage
from marquoir.environment import SetupError

MIGRATION_LOCK = int.from_bytes(b"marquoir")


def require_database() -> None:
    """For an operator's command: connecting would leave an empty SQLite file in a mistaken folder."""
    path = Path(str(connection.settings_dict["NAME"]))
    if connection.vendor == "sqlite" and not (path.exists() or connection.connection):
        raise SetupError(f"there is no database at {path}; is MARQUOIR_DATA_DIR the server's?")


def migrate() -> None:
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        try:
            if connection.vendor == "postgresql":
                with connection.cursor() as cursor:
                    cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        finally:
            connection.close()  # Also lets go of the advisory lock.


def collect_static() -> None:
    """Unchanged files are left alone, since another node may be serving them from the same folder."""
    makers = [Path(storage.__file__), Path(bundles.__file__), *Path(javascript.__file__).parent.glob("*.py")]
    digest = hashlib.sha256(b"".join(maker.read_bytes() for maker in sorted(makers)))
    found = {name: source.path(name) for finder in get_finders() for name, source in finder.list([])}
    for name, path in sorted(found.items()):
        digest.update(name.encode() + Path(path).read_bytes())
    stamp = settings.STATIC_ROOT / ".collected"
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not stamp.exists() or stamp.read_text() != digest.hexdigest():
            stamp.unlink(missing_ok=True)
            call_command("collectstatic", verbosity=0, interactive=False)
            stamp.write_text(digest.hexdigest())
