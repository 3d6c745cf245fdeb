"""Reading one value the way people type it. What cannot be read raises a `ValidationError` that says why."""

import re
import unicodedata
from collections.abc import Collection
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from .database import can_store, cannot_store
from .limits import MAX_AGE, MAX_REQUEST_ID, MAX_TAPS_A_HAND

# Keyboards for right-to-left scripts put direction marks around digits.
AROUND_NUMBERS = re.compile(r"[\u200b-\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]")
ID = re.compile(rf"[A-Za-z0-9_-]{{1,{MAX_REQUEST_ID}}}")
QUOTED = 20
NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")


def is_text(value: object) -> bool:
    """Whether a value is safe to keep: no page can hold a lone surrogate, and PostgreSQL takes no NUL."""
    return isinstance(value, str) and not NOT_TEXT.search(value)


def quoted(text: str) -> str:
    """The start of a value, to quote in an error message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:QUOTED])
    return shown + "…" if len(text) > QUOTED else shown


def _digits(text: str) -> str | None:
    """Digits of any script as ASCII, without leading zeros; None if there is anything else."""
    if not text.isdecimal():
        return None
    return "".join(str(unicodedata.decimal(char)) for char in text).lstrip("0") or "0"


def visible(typed: str) -> str:
    return AROUND_NUMBERS.sub("", typed).strip()


def missing(field: str) -> str:
    return _("The field “%(field)s” is missing.") % {"field": field}


def unreadable(field: str) -> str:
    return _("The field “%(field)s” cannot be read.") % {"field": field}


def number(typed: str, low: int, high: int) -> int | None:
    if not (text := visible(typed)):
        return None
    digits = _digits(text)
    if digits is None and text[0] in "-−–" and _digits(text[1:]):
        message = _("“%(value)s” is negative. Enter a number from %(low)d to %(high)d.")
    elif digits is None:
        message = _("“%(value)s” is not a whole number. Enter one from %(low)d to %(high)d.")
    elif len(digits) > len(str(high)) or int(digits) > high:
        message = _("“%(value)s” is too large. Enter a number from %(low)d to %(high)d.")
    elif int(digits) < low:
        message = _("“%(value)s” is too small. Enter a number from %(low)d to %(high)d.")
    else:
        return int(digits)
    raise ValidationError(message % {"value": quoted(text), "low": low, "high": high})


def choice(typed: str, choices: Collection[int | str]) -> int | str | None:
    if not (text := visible(typed)):
        return None
    written = _digits(text) or text.lower()
    for each in choices:
        if str(each) == written:
            return each
    message = _("“%(value)s” is not one of the choices here: %(choices)s.")
    raise ValidationError(message % {"value": quoted(text), "choices": ", ".join(map(str, choices))})


def switch(typed: str) -> bool:
    return choice(typed, ("on", "off", "true", "false", "1", "0")) in ("on", "true", "1")


def one_line(typed: str) -> str:
    """Control characters, which no keyboard types, become spaces."""
    unprintable = ("Cc", "Cs", "Zl", "Zp")
    return "".join(" " if unicodedata.category(char) in unprintable else char for char in typed).strip()


def name(typed: str, most: int) -> str:
    if len(text := one_line(typed)) > most:
        message = _("This name has %(length)d characters. Shorten it to %(most)d.")
        raise ValidationError(message % {"length": len(text), "most": most})
    if not can_store(text, most):
        raise ValidationError(cannot_store(quoted(text)))
    return text if visible(text) else ""


def request_id(typed: str) -> str:
    if len(text := visible(typed)) > MAX_REQUEST_ID:
        raise ValidationError(unreadable("request_id"))
    return text


def ids(typed: str, field: str) -> list[str]:
    """Ids that a phone made, separated by spaces."""
    found = typed.split()
    if len(found) > MAX_TAPS_A_HAND or not all(map(ID.fullmatch, found)):
        raise ValidationError(unreadable(field))
    return found


def device_id(typed: str) -> str:
    """A phone's id, or nothing if it is unreadable: it only tells phones apart, so it refuses no post."""
    return typed if ID.fullmatch(typed) else ""


def age(typed: str) -> timedelta | None:
    """How long an action waited on the phone. None if its clock was changed meanwhile."""
    try:
        return timedelta(seconds=number(typed, 0, MAX_AGE) or 0)
    except ValidationError:
        return None
