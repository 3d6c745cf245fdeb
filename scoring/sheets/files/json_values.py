"""The values of an imported file, each checked, with a message that says where a wrong one is."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal
from scoring.common.values import number, quoted

Kind = TypeVar("Kind")
YEARS = range(1899, 3001)
"""In UTC, which is what an export writes. So it takes in 1900 to 2999 in any zone."""


def bad_file(message: str) -> Refusal:
    return Refusal("invalid", message)


def not_an_export() -> Refusal:
    return bad_file(_("This file is not a Marquoir backup. Choose a .json file that Marquoir made."))


def wrong(field: str) -> Refusal:
    return bad_file(_("“%(field)s” is missing or of the wrong kind.") % {"field": quoted(field)})


@contextmanager
def within(place: str) -> Iterator[None]:
    try:
        yield
    except (Refusal, ValidationError) as refusal:
        message = _("%(place)s: %(message)s") % {"place": place, "message": refusal.message}
        raise bad_file(message) from refusal


def value_of(holder: Any, field: str, kind: type[Kind], default: Kind | None = None) -> Kind:
    value = holder.get(field) if isinstance(holder, dict) else None
    value = default if value is None else value
    if not isinstance(value, kind):
        raise wrong(field)
    return value


def as_posted(values: dict[str, Any]) -> dict[str, str]:
    """JSON values as a form would post them, so that the same readers check both."""
    posted = {}
    for field, value in values.items():
        if isinstance(value, list | dict):
            raise wrong(field)
        if value is not None:
            posted[field] = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    return posted


def read_number(field: str, value: Any, low: int, high: int) -> int | None:
    with within(f"“{field}”"):
        return number(as_posted({field: value}).get(field, ""), low, high)


def read_time(holder: dict[str, Any], field: str) -> datetime | None:
    """Read a time. One without its zone is refused, since it could be any hour of that day."""
    if not (text := value_of(holder, field, str, "").strip()):
        return None
    with suppress(ValueError, OverflowError):
        time = datetime.fromisoformat(text)
        if time.tzinfo and time.astimezone(UTC).year in YEARS:
            return time.astimezone(UTC).replace(microsecond=0)
    message = _("“%(value)s” is not a date and time with its zone. Write it like %(example)s.")
    with within(f"“{field}”"):
        raise bad_file(message % {"value": quoted(text), "example": "2026-03-14T20:30:00Z"})
