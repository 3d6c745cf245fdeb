"""A posted hand, and a scorer's answer to a clash. docs/formats.md describes each field."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from scoring.engine import Entry, HouseRules
from scoring.game import PlayedHand

CLASH_ANSWERS = ("keep", "replace", "next")


class Clash(NamedTuple):
    """An answer names the hand that was shown, and never applies to one that the scorer has not seen."""

    answer: str
    serial: int
    version: int

    @classmethod
    def about(cls, hand: PlayedHand, answer: str) -> Self:
        return cls(answer, hand.serial, hand.version)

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
    add_taps: frozenset[str] = frozenset()
    skip_taps: frozenset[str] = frozenset()
