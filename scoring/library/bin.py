"""What waits in a device's bin, and the bin's end."""

import time
from datetime import datetime
from typing import NamedTuple

from django.db import transaction
from django.db.models import Count, Max, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from scoring.common.device import library_id
from scoring.common.limits import KEPT_IN_BIN
from scoring.common.links import keyed_url
from scoring.common.names import in_text
from scoring.common.tables import seat_names
from scoring.common.wording.terms import listed
from scoring.contests.actions.contest import erase_contests
from scoring.contests.display.lines import title_of
from scoring.models import Contest, Library, Match, Opened, Series, Sheet

MOST_LISTED = 200
ERASED_AT_ONCE = 200
PAUSE_SECONDS = 0.05
"""The pause between two batches, in which another table's waiting write gets its turn."""


class Binned(NamedTuple):
    name: str
    games: int
    """0 for a contest."""
    until: datetime
    restore_url: str
    erase_url: str


def in_bin(request: HttpRequest) -> list[Binned]:
    """The deleted games, series and contests whose own link this device holds, the last deleted first."""
    keys = Opened.objects.filter(library=library_id(request)).values("key")
    since, own = timezone.now() - KEPT_IN_BIN, Series.objects.filter(scoring_key__in=keys)
    series = Series.objects.filter(Q(pk__in=own) | Q(restores_to__in=own), deleted_at__gt=since)
    counted = series.annotate(games=Count("sheets"), last=Max("sheets")).filter(games__gt=0)
    rows = list(counted.order_by("-deleted_at").values("title", "games", "last", "deleted_at")[:MOST_LISTED])
    sheets = Sheet.objects.in_bulk([row["last"] for row in rows])
    found = []
    for row in rows:
        sheet = sheets[row["last"]]
        name = row["title"] or listed([in_text(name) for name in seat_names(sheet.players)])
        urls = keyed_url("restore", sheet.scoring_key), keyed_url("erase", sheet.scoring_key)
        found.append(Binned(name, row["games"], row["deleted_at"] + KEPT_IN_BIN, *urls))
    for contest in Contest.objects.filter(organiser_key__in=keys, deleted_at__gt=since)[:MOST_LISTED]:
        key, until = contest.organiser_key, (contest.deleted_at or since) + KEPT_IN_BIN
        urls = keyed_url("restore-contest", key), keyed_url("erase-contest", key)
        found.append(Binned(title_of(contest), 0, until, *urls))
    return sorted(found, key=lambda each: each.until, reverse=True)


def outside_contests(series: QuerySet[Series]) -> QuerySet[Series]:
    return series.exclude(sheets__match__in=Match.objects.all())


def empty_bin() -> None:
    """Delete for good what has had its time in the bin, and the series and libraries that hold nothing.

    A series goes in batches, so that other tables can save meanwhile.
    """
    since = timezone.now() - KEPT_IN_BIN
    erase_contests(Contest.objects.filter(deleted_at__lte=since))
    expired = outside_contests(Series.objects.filter(deleted_at__lte=since))
    while batch := list(
        Sheet.objects.filter(series__in=expired).values_list("pk", flat=True)[:ERASED_AT_ONCE]
    ):
        Sheet.objects.filter(pk__in=batch).delete()
        time.sleep(PAUSE_SECONDS)
    emptied = Series.objects.filter(deleted_at__isnull=False, sheets=None, binned=None)
    for unwanted in (expired, emptied, Library.objects.filter(opened=None)):
        if unwanted.exists():
            with transaction.atomic():
                unwanted.delete()
