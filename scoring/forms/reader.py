"""Reading the fields of a hand or a tap. They follow from the scheme, and are too many for a form class."""

import re
from collections.abc import Callable, Collection, Mapping
from datetime import timedelta
from typing import TypeVar

from django.core.exceptions import ValidationError

from scoring.limits import MAX_NAME, MAX_REQUEST_ID, MAX_TAPS_A_HAND
from scoring.refusals import Refusal

from . import values

ID = re.compile(rf"[A-Za-z0-9_-]{{1,{MAX_REQUEST_ID}}}")

Value = TypeVar("Value")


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

    def _read(self, field: str, place: str, read: Callable[..., Value], *limits: object) -> Value | None:
        try:
            return read(self.data.get(field, ""), *limits)
        except ValidationError as error:
            self.refuse(place or field, str(error.message))
            return None

    def text(self, field: str) -> str:
        return values.visible(self.data.get(field, ""))

    def number(self, field: str, low: int, high: int, place: str = "") -> int | None:
        return self._read(field, place, values.number, low, high)

    def require(self, field: str, place: str = "") -> None:
        if not self.text(field):
            self.refuse(place or field, values.missing(field))

    def required_choice(self, field: str, choices: Collection[int | str]) -> int | str | None:
        self.require(field)
        return self.choice(field, choices)

    def required_number(self, field: str, low: int, high: int, place: str = "") -> int:
        """After `finish`, the number is a real one."""
        self.require(field, place)
        return self.number(field, low, high, place) or low

    def choice(self, field: str, choices: Collection[int | str], place: str = "") -> int | str | None:
        return self._read(field, place, values.choice, choices)

    def switch(self, field: str) -> bool:
        return bool(self._read(field, "house_rules", values.switch))

    def name(self, field: str, most: int = MAX_NAME) -> str:
        name = self._read(field, field, values.name, most)
        return values.one_line(self.data[field]) if name is None else name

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

    def age(self) -> timedelta | None:
        return values.age(self.data.get("age", ""))

    def unreadable(self, field: str, place: str = "") -> None:
        self.refuse(place or field, values.unreadable(field))
