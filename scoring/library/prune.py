"""Deleting what nobody has changed for a long time."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from scoring.contests.actions.contest import prune_contests
from scoring.models import Match, Series, Sheet
from scoring.sheets.actions.starts import forget_old_starts

PRUNE_BATCH = 200


def prune(days: int, dry_run: bool = False) -> int:
    """Delete the series and contests unchanged for so many days. Returns the number of their sheets."""
    since = timezone.now() - timedelta(days=days)
    idle = Series.objects.filter(changed_at__lt=since).exclude(sheets__match__in=Match.objects.all())
    deleted = prune_contests(since, dry_run)
    if dry_run:
        return deleted + Sheet.objects.filter(series__in=idle).count()
    forget_old_starts()
    while True:
        # Short transactions, so that tables can save between them.
        with transaction.atomic():
            batch = list(idle.select_for_update().order_by("pk").values_list("pk", flat=True)[:PRUNE_BATCH])
            if not batch:
                return deleted
            deleted += Series.objects.filter(pk__in=batch).delete()[1].get(Sheet._meta.label, 0)
