from typing import Any

from django.apps import AppConfig
from django.db import DEFAULT_DB_ALIAS
from django.db.backends.signals import connection_created
from django.db.models.signals import pre_migrate


def _refuse_newer_database(using: str, app_config: AppConfig, **_: Any) -> None:
    from .databases.version import require_known

    if using == DEFAULT_DB_ALIAS and app_config.name == "scoring":
        require_known()


def _store_json_unescaped(connection: Any, **_: Any) -> None:
    if connection.vendor == "postgresql":
        from psycopg.types.json import Jsonb

        from .databases.postgresql import UnescapedJsonDumper

        connection.connection.adapters.register_dumper(Jsonb, UnescapedJsonDumper)


class SiteConfig(AppConfig):
    name = "marquoir"

    def ready(self) -> None:
        pre_migrate.connect(_refuse_newer_database)
        connection_created.connect(_store_json_unescaped)
