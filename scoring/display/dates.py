"""Dates in the reader's zone, which the page's script leaves in a cookie."""

from datetime import UTC, datetime, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.dates import format_skeleton
from django.http import HttpRequest

from scoring.wording.terms import reader_locale

_known_zones = cache(available_timezones)


def reader_zone(request: HttpRequest) -> tzinfo:
    name = request.COOKIES.get("zone", "")
    return ZoneInfo(name) if name and name in _known_zones() else UTC


def shown(time: datetime, zone: tzinfo, skeleton: str = "yMMMd") -> str:
    """`skeleton` names the parts, which each language puts in its own order."""
    return format_skeleton(skeleton, time.astimezone(zone), tzinfo=zone, locale=reader_locale())
