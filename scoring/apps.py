from typing import Any

from django.apps import AppConfig
from django.db import DEFAULT_DB_ALIAS, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate


def _derive_summaries(using: str, **_: Any) -> None:
    """Summaries take today's engine and models to derive, so they are no part of any migration."""
    from .sheets.actions.rebuild import rebuild_outdated

    if using == DEFAULT_DB_ALIAS:
        executor = MigrationExecutor(connection)
        if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
            rebuild_outdated()


class ScoringConfig(AppConfig):
    name = "scoring"

    def ready(self) -> None:
        post_migrate.connect(_derive_summaries, sender=self)
