"""Times are stored and exported in UTC, to the second."""

from datetime import UTC, datetime, timedelta

from django.utils import timezone

GAP = 6 * 3600
"""The seconds without play that end an evening."""


def moment(ago: timedelta = timedelta(0)) -> datetime:
    return (timezone.now() - ago).replace(microsecond=0)


def in_utc(time: datetime | None) -> datetime | None:
    """A written-out query gets times from SQLite without their zone."""
    return time.replace(tzinfo=UTC) if time and not time.tzinfo else time


def written(time: datetime | None) -> str | None:
    return time.astimezone(UTC).isoformat(timespec="seconds").replace("+00:00", "Z") if time else None
