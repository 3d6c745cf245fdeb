"""Times are stored and exported in UTC, to the second, and shown in the reader's zone."""

from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_skeleton
from django.http import HttpRequest
from django.utils import timezone

from .wording.terms import reader_locale

GAP = 6 * 3600
"""The seconds without play that end an evening."""

_known_zones = cache(available_timezones)


def moment(ago: timedelta = timedelta(0)) -> datetime:
    return (timezone.now() - ago).replace(microsecond=0)


def in_utc(time: datetime | None) -> datetime | None:
    """Add the zone that SQLite leaves off the times of a raw query."""
    return time.replace(tzinfo=UTC) if time and not time.tzinfo else time


def written(time: datetime | None) -> str | None:
    return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z") if time else None


def reader_zone(request: HttpRequest) -> tzinfo:
    name = request.COOKIES.get("zone", "")
    return ZoneInfo(name) if name and name in _known_zones() else UTC


def shown(time: datetime, zone: tzinfo, skeleton: str = "yMMMd") -> str:
    """Format a time for the reader. `skeleton` names the parts, which each language puts in order."""
    return format_skeleton(skeleton, time.astimezone(zone), tzinfo=zone, locale=reader_locale())
