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
    SEVENS = "sevens"
    """Goes to the side with the most cards of one value. On a tie, the next of its `ranks` decides."""
    WRITTEN = "written"
    """The whole hand as each side's points, in place of every award."""


@dataclass(frozen=True, slots=True)
class Point:
    field: str
    kind: Kind
    suit: str | None = None
    """The suit that it counts, or that its cards belong to."""
    value: int | None = None
    """The value of a holder's card."""
    worth: int = 1
    rules: tuple[str, ...] = ()
    """The games and house rules that bring it, if it is not always played."""
    unless: tuple[str, ...] = ()
    """Those that put another point in its place."""
    ranks: tuple[tuple[str, int], ...] = ()
    """The field and the value of each kind of card that it counts."""
    limit: int = 99
    """The most that a side can enter for a tally, or as its points."""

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
    Point("primiera", Kind.PRIMIERA, unless=("by_sevens", "chkobba", "escoba")),
    Point("scopas", Kind.TALLY, limit=20),
    Point("re_bello", Kind.HOLDER, "coins", KING, rules=("re_bello",)),
    Point("napola", Kind.RUN, "coins", rules=("napola",)),
    Point("primiera", Kind.SEVENS, rules=("by_sevens", "chkobba"), ranks=(("sevens", SEVEN), ("sixes", 6))),
    Point("primiera", Kind.SEVENS, rules=("escoba",), unless=("setenta",), ranks=(("sevens", SEVEN),)),
    Point("extra", Kind.TALLY),
    Point("points", Kind.WRITTEN, limit=200),
    Point("primiera", Kind.PRIMIERA, rules=("setenta",)),
)

BY_FIELD: Final = {
    point.field: next(each for each in SCHEME if each.field == point.field) for point in SCHEME
}
"""Points that replace each other share a field. This has the first; `HouseRules.point` the one in play."""
LISTED: Final = tuple(sorted(BY_FIELD.values(), key=lambda point: point.kind in (Kind.TALLY, Kind.WRITTEN)))
"""The order in which tables show the points: the awards, then the tallies."""


@cache
def of_kind(*kinds: Kind) -> tuple[Point, ...]:
    return tuple(point for point in SCHEME if point.kind in kinds)
