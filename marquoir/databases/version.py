"""A database that a later version has migrated is left alone: this one would misread it, and write wrong."""

import pkgutil

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from marquoir.environment import SetupError
from scoring import migrations
from scoring.common.database import rows

KNOWN = {module.name for module in pkgutil.iter_modules(migrations.__path__)}


def unknown_migrations() -> set[str]:
    return {row.name for row in rows("SELECT name FROM django_migrations WHERE app = 'scoring'", [])} - KNOWN


def require_known() -> None:
    if MigrationRecorder(connection).has_table() and (unknown := unknown_migrations()):
        raise SetupError(
            f"a newer Marquoir has upgraded this database (migration {max(unknown)}); "
            "install that version, or restore a backup from before the upgrade"
        )
