"""Deriving stored games' summaries afresh, after an upgrade or for `marquoir rebuild`."""

import logging
import time

from django.db import transaction
from django.db.models import F, QuerySet

from scoring.models import Series, Sheet
from scoring.sheets.queries import game_of
from scoring.sheets.summary import COLUMNS, VERSION, summarise

PROGRESS_SECONDS = 2
SHEETS_AT_ONCE = 200

logger = logging.getLogger(__name__)


def rebuild(sheets: QuerySet[Sheet]) -> None:
    """Derive these games' summaries again, in batches so that tables can save meanwhile."""
    ids, said = list(sheets.order_by("pk").values_list("pk", flat=True)), time.monotonic()
    for start in range(0, len(ids), SHEETS_AT_ONCE):
        if time.monotonic() - said >= PROGRESS_SECONDS:
            logger.info("Deriving standings: %d of %d games.", start, len(ids))
            said = time.monotonic()
        batch = Sheet.objects.filter(pk__in=ids[start : start + SHEETS_AT_ONCE])
        with transaction.atomic():
            # Raising the revision also locks the series.
            Series.objects.filter(pk__in=batch.values("series")).update(revision=F("revision") + 1)
            Sheet.objects.save_all([summarise(game_of(sheet)) for sheet in batch], *COLUMNS)


def rebuild_outdated() -> None:
    rebuild(Sheet.objects.exclude(summary_version=VERSION))
