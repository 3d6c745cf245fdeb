import logging
from typing import Any

from django.apps import AppConfig
from django.db import DEFAULT_DB_ALIAS
from django.db.backends.signals import connection_created
from django.db.migrations import Migration
from django.db.models.signals import pre_migrate

logger = logging.getLogger(__name__)


def _before_migrating(
    using: str, app_config: AppConfig, plan: list[tuple[Migration, bool]], **_: Any
) -> None:
    """At a start, and for `manage migrate` too: refuse a newer database, and copy an older one."""
    from .backups import copy_before_upgrade
    from .databases.version import require_known

    if using == DEFAULT_DB_ALIAS and app_config.name == "scoring":
        require_known()
        if plan and not plan[0][0].initial:
            copy_before_upgrade()
            logger.info("Upgrading the database: %s.", ", ".join(migration.name for migration, _ in plan))


def _store_json_unescaped(connection: Any, **_: Any) -> None:
    if connection.vendor == "postgresql":
        from psycopg.types.json import Jsonb

        from .databases.postgresql import UnescapedJsonDumper

        connection.connection.adapters.register_dumper(Jsonb, UnescapedJsonDumper)


class SiteConfig(AppConfig):
    name = "marquoir"

    def ready(self) -> None:
        pre_migrate.connect(_before_migrating)
        connection_created.connect(_store_json_unescaped)
