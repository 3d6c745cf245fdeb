"""Deleting what nobody has changed for a long time."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from scoring.contests.actions.contest import erase_contests
from scoring.models import Contest, Series, Sheet
from scoring.sheets.actions.starts import forget_old_starts

from .bin import empty_bin, outside_contests

PRUNE_BATCH = 200


def prune(days: int, dry_run: bool = False) -> int:
    """Delete the series and contests unchanged for so many days. Returns the number of their sheets."""
    since = timezone.now() - timedelta(days=days)
    idle = outside_contests(Series.objects.filter(changed_at__lt=since))
    contests = Contest.objects.filter(changed_at__lt=since).exclude(
        matches__sheets__series__changed_at__gte=since
    )
    if dry_run:
        return Sheet.objects.filter(Q(series__in=idle) | Q(match__contest__in=contests)).count()
    deleted = erase_contests(contests)
    forget_old_starts()
    while True:
        # Short transactions, so that tables can save between them.
        with transaction.atomic():
            batch = list(idle.select_for_update().order_by("pk").values_list("pk", flat=True)[:PRUNE_BATCH])
            if not batch:
                break
            deleted += Series.objects.filter(pk__in=batch).delete()[1].get(Sheet._meta.label, 0)
    empty_bin()
    return deleted
