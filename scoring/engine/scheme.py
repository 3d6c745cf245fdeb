"""Each point of a hand, described once. Reading, checking, scoring and showing all go by this list."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Final

from .cards import KING, SEVEN


class Kind(StrEnum):
    MOST = "most"
    """Goes to the side with the most cards, or the most of one suit."""
    HOLDER = "holder"
    """Goes to the side that holds one card."""
    PRIMIERA = "primiera"
    """Goes to the highest sum of a best card in each suit."""
    RUN = "run"
    """Goes to a side that holds a suit in unbroken order from the ace, for each card of the run."""
    TALLY = "tally"
    """Every side scores its own count."""


@dataclass(frozen=True, slots=True)
class Point:
    field: str
    kind: Kind
    suit: str | None = None
    """The suit that it counts, or that its cards belong to."""
    value: int | None = None
    """The value of a holder's card."""
    worth: int = 1
    rule: str | None = None
    """The house rule that brings it, if it is not always played."""
    limit: int = 99
    """The most that a side can enter for a tally."""

    @property
    def code(self) -> str:
        """Its name in the code of a problem."""
        return self.field.replace("_", "-")

    @property
    def run_field(self) -> str:
        """The field for the length of a run."""
        return f"{self.field}_run"


# Receipts hash an entry's fields in this order: a new point goes at the end.
SCHEME: Final = (
    Point("cards", Kind.MOST),
    Point("denari", Kind.MOST, "coins"),
    Point("settebello", Kind.HOLDER, "coins", SEVEN),
    Point("primiera", Kind.PRIMIERA),
    Point("scopas", Kind.TALLY, limit=20),
    Point("re_bello", Kind.HOLDER, "coins", KING, rule="re_bello"),
    Point("napola", Kind.RUN, "coins", rule="napola"),
)

BY_FIELD: Final = {point.field: point for point in SCHEME}
LISTED: Final = tuple(sorted(SCHEME, key=lambda point: point.kind is Kind.TALLY))
"""The order in which tables show the points: the awards, then the tallies."""


@cache
def of_kind(*kinds: Kind) -> tuple[Point, ...]:
    return tuple(point for point in SCHEME if point.kind in kinds)
