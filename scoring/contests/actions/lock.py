"""The one way in for an organiser's write. It locks the contest, and then the matches that it concerns.

A table's write locks only its own match. So a hand is either saved before the organiser reads that match, or
finds it closed.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from scoring.contests.queries import contest_to_organise
from scoring.models import Contest, Match, Series, Sheet


@contextmanager
def organising(key: str) -> Iterator[Contest]:
    """Yield the contest as it is once the lock is held. A refusal undoes everything."""
    with transaction.atomic():
        Contest.objects.filter(organiser_key=key).update(changed_at=timezone.now())
        yield contest_to_organise(key)


def series_of(matches: QuerySet[Match]) -> list[int]:
    """The ids of these matches' series. A join can take PostgreSQL seconds before it has statistics."""
    ids = list(matches.values_list("pk", flat=True))
    return list(Sheet.objects.filter(match__in=ids).values_list("series", flat=True))


def lock_sheets(matches: QuerySet[Match]) -> None:
    """Lock these matches' sheets by raising their revisions, which also wakes their phones."""
    series = series_of(matches)
    Series.objects.filter(pk__in=series).update(revision=F("revision") + 1)
    Sheet.objects.filter(series__in=series).update(changed_in=F("changed_in") + 1)


def lock_latest_round(contest: Contest) -> None:
    lock_sheets(contest.matches.filter(round=contest.round))


def delete_matches(matches: QuerySet[Match]) -> int:
    """Delete these matches with their sheets. Returns the number of sheets."""
    lock_sheets(matches)
    _, deleted = Series.objects.filter(pk__in=series_of(matches)).delete()
    matches.delete()
    return deleted.get(Sheet._meta.label, 0)
