"""A posted hand, and a scorer's answer to the question about two entries."""

from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple, Self

from scoring.engine import Entry, HouseRules
from scoring.sheets.game import PlayedHand

CLASH_ANSWERS = ("keep", "replace", "next", "before")
"""Theirs; mine; and both, with mine after theirs or before it."""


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


def answer_about(hand: PlayedHand, clash: Clash | None) -> str | None:
    return clash.answer if clash and clash == Clash.about(hand, clash.answer) else None


@dataclass(frozen=True)
class Submission:
    number: int
    entry: Entry
    request_id: str = ""
    edition: int = 1
    """A phone raises it when it corrects or removes a hand that it has not seen arrive."""
    removed: bool = False
    after: int | None = None
    """The serial of the last hand that the scorer knew of, or 0. Unlike `number`, it survives a removal."""
    serial: int | None = None
    rules: HouseRules | None = None
    clash: Clash | None = None
    seen: frozenset[str] | None = None
    """The taps that the entry has counted. Without it, the entry stands for all those of its hand."""
    scorer: str = ""
    """The phone's id, if a phone sent it."""
    age: timedelta | None = timedelta(0)
    """How long it waited on the phone, whose clock is not trusted; None if that made no sense."""
