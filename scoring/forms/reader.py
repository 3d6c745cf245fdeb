"""Reading posted values the way people type them."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from datetime import timedelta

from django.utils.translation import gettext as _

from scoring.limits import MAX_AGE, MAX_NAME, MAX_REQUEST_ID, MAX_TAPS_A_HAND
from scoring.refusals import Refusal

# Keyboards for right-to-left scripts put direction marks around digits.
AROUND_NUMBERS = re.compile(r"[\u200b-\u200f\u202a-\u202e\u2066-\u2069\u061c\ufeff]")
ID = re.compile(rf"[A-Za-z0-9_-]{{1,{MAX_REQUEST_ID}}}")
QUOTED = 20
NOT_TEXT = re.compile(r"[\x00\ud800-\udfff]")


def is_text(value: object) -> bool:
    """No page can hold a lone surrogate, and PostgreSQL takes no NUL."""
    return isinstance(value, str) and not NOT_TEXT.search(value)


def quoted(text: str) -> str:
    """Enough of a value for its author to know it."""
    shown = "".join(char if char.isprintable() else " " for char in text[:QUOTED])
    return shown + "…" if len(text) > QUOTED else shown


def _digits(text: str) -> str | None:
    """Digits of any script as ASCII, without leading zeros; None if there is anything else."""
    if not text.isdecimal():
        return None
    return "".join(str(unicodedata.decimal(char)) for char in text).lstrip("0") or "0"


class Reader:
    """Reads fields one by one, collecting a message for each that is wrong under the place that shows it."""

    def __init__(self, data: Mapping[str, str]) -> None:
        self.data = data
        self.errors: dict[str, list[str]] = {}

    def refuse(self, place: str, message: str) -> None:
        if message not in self.errors.setdefault(place, []):
            self.errors[place].append(message)

    @property
    def messages(self) -> list[str]:
        return [message for messages in self.errors.values() for message in messages]

    def finish(self) -> None:
        if self.errors:
            raise Refusal("invalid", " ".join(self.messages), errors=self.errors)

    def text(self, field: str) -> str:
        return AROUND_NUMBERS.sub("", self.data.get(field, "")).strip()

    def number(self, field: str, low: int, high: int, place: str = "") -> int | None:
        if not (text := self.text(field)):
            return None
        values = {"value": quoted(text), "low": low, "high": high}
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
        self.refuse(place or field, message % values)
        return None

    def require(self, field: str, place: str = "") -> None:
        if not self.text(field):
            self.refuse(place or field, _("The field “%(field)s” is missing.") % {"field": field})

    def required_choice(self, field: str, choices: Collection[int | str]) -> int | str | None:
        self.require(field)
        return self.choice(field, choices)

    def required_number(self, field: str, low: int, high: int, place: str = "") -> int:
        """After `finish`, the number is a real one."""
        self.require(field, place)
        return self.number(field, low, high, place) or low

    def choice(self, field: str, choices: Collection[int | str], place: str = "") -> int | str | None:
        if not (text := self.text(field)):
            return None
        written = _digits(text) or text.lower()
        for choice in choices:
            if str(choice) == written:
                return choice
        message = _("“%(value)s” is not one of the choices here: %(choices)s.")
        self.refuse(
            place or field, message % {"value": quoted(text), "choices": ", ".join(map(str, choices))}
        )
        return None

    def switch(self, field: str) -> bool:
        return self.choice(field, ("on", "off", "true", "false", "1", "0"), "house_rules") in (
            "on",
            "true",
            "1",
        )

    def name(self, field: str, most: int = MAX_NAME) -> str:
        """Any text on one line. Control characters, which no keyboard types, become spaces."""
        unprintable = ("Cc", "Cs", "Zl", "Zp")
        text = self.data.get(field, "")
        name = "".join(" " if unicodedata.category(char) in unprintable else char for char in text).strip()
        if len(name) > most:
            message = _("This name has %(length)d characters. Shorten it to %(most)d.")
            self.refuse(field, message % {"length": len(name), "most": most})
        return name if AROUND_NUMBERS.sub("", name).strip() else ""

    def ids(self, field: str, place: str = "") -> list[str]:
        """Ids that a phone made, separated by spaces."""
        ids = self.text(field).split()
        if len(ids) > MAX_TAPS_A_HAND or not all(ID.fullmatch(each) for each in ids):
            self.unreadable(field, place)
        return ids

    def request_ids(self, field: str, place: str = "") -> list[str]:
        """Whatever `request_id` takes, separated by spaces."""
        ids = self.data.get(field, "").split()
        if len(ids) > MAX_TAPS_A_HAND or any(len(each) > MAX_REQUEST_ID for each in ids):
            self.unreadable(field, place)
        return ids

    # Advisory fields only help to tell scopas and hands apart: what cannot be read of them is left out.

    def advisory_ids(self, field: str) -> list[str]:
        return [each for each in self.text(field).split() if ID.fullmatch(each)][:MAX_TAPS_A_HAND]

    def advisory_id(self, field: str) -> str:
        return "".join(self.advisory_ids(field)[:1])

    def age(
        self,
    ) -> timedelta | None:
        """How long an action waited on the phone. None if its clock was changed meanwhile."""
        seconds = Reader({"age": self.text("age") or "0"}).number("age", 0, MAX_AGE)
        return None if seconds is None else timedelta(seconds=seconds)

    def unreadable(self, field: str, place: str = "") -> None:
        self.refuse(place or field, _("The field “%(field)s” cannot be read.") % {"field": field})
