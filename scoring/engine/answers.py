"""The shapes that an answer takes: a pick, a count, best cards."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Final, Self, cast

from .cards import SEVEN, SUITS, Best

TIE: Final = "tie"

Pick = int | str
"""A winner named outright: a side, or TIE."""

BestCards = tuple[tuple[Best | None, ...], ...]
"""Each side's best card in each suit, in the order of SUITS; None where it was not given."""


def best_field(side: int, suit: str) -> str:
    return f"best_{side}_{suit}"


@cache
def best_fields(sides: int) -> tuple[tuple[str, ...], ...]:
    """The fields of the best cards, laid out as BestCards are."""
    return tuple(tuple(best_field(side, suit) for suit in SUITS) for side in range(1, sides + 1))


@cache
def side_fields(field: str, sides: int) -> tuple[str, ...]:
    """The field for each side's count or tally."""
    return tuple(f"{field}_{side}" for side in range(1, sides + 1))


@dataclass(frozen=True, slots=True)
class Count:
    """A point for the most of something: each side's count, or the winner, or both."""

    counts: tuple[int | None, ...]
    pick: Pick | None = None

    @property
    def known(self) -> tuple[int, ...] | None:
        """The counts, if every side has one."""
        return None if None in self.counts else cast("tuple[int, ...]", self.counts)

    def completed(self, total: int) -> Self:
        """Fill in the count of a single blank side: it has what the others leave."""
        if self.counts.count(None) != 1 or (left := total - sum(filter(None, self.counts))) < 0:
            return self
        return type(self)(tuple(left if count is None else count for count in self.counts), self.pick)


def with_sevens(best: BestCards) -> BestCards:
    """Fill in the sevens: of two sides, if one lacks a suit's seven, the other has it."""
    if len(best) != 2 or best[0].count(None) + best[1].count(None) in (0, 2 * len(SUITS)):
        return best
    return tuple(
        tuple(
            SEVEN if mine is None and theirs not in (None, SEVEN) else mine
            for mine, theirs in zip(own, other, strict=True)
        )
        for own, other in (best, best[::-1])
    )


def shown_by(best: BestCards, value: int | None, suit: str | None) -> int | None:
    """The side that gives this card as its best. A court card is never named, so it shows nothing."""
    if suit is None or value is None:
        return None
    column = SUITS.index(suit)
    for side, cards in enumerate(best, 1):
        if cards[column] == value:
            return side
    return None


def given(answer: Any) -> bool:
    """Whether an answer says more than a blank would."""
    if isinstance(answer, Count):
        return any(value is not None for value in (*answer.counts, answer.pick))
    return any(answer) if isinstance(answer, tuple) else answer is not None
