"""A posted hand, and a scorer's answer to a clash. docs/formats.md describes each field."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple, Self

from scoring.engine import Entry, HouseRules
from scoring.sheets.game import PlayedHand

CLASH_ANSWERS = ("keep", "replace", "next")
BEFORE = "before"
"""A fourth answer: this hand was played before the one shown."""


class Clash(NamedTuple):
    """An answer names the hand that was shown, and never applies to one that the scorer has not seen."""

    answer: str
    serial: int
    version: int

    @classmethod
    def about(cls, hand: PlayedHand, answer: str) -> Self:
        return cls(answer, hand.serial, hand.version)

    def is_about(self, hand: PlayedHand) -> bool:
        return (self.serial, self.version) == (hand.serial, hand.version)

    def __str__(self) -> str:
        return f"{self.answer}:{self.serial}:{self.version}"


@dataclass(frozen=True)
class Submission:
    number: int
    entry: Entry
    request_id: str = ""
    amends: tuple[str, ...] = ()
    serial: int | None = None
    rules: HouseRules | None = None
    clash: Clash | None = None
    seen: frozenset[str] | None = None
    scorer: str = ""
    """The phone's id, if a phone sent it."""
    age: timedelta | None = timedelta(0)
    """How long it waited on the phone; None if the phone's clock made no sense."""
    begun: timedelta | None = None
    """How long ago its phone began it. An entry that says so is never merged or appended on a guess."""
