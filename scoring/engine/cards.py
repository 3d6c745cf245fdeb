"""The cards, and what each is worth in the primiera."""

from collections.abc import Iterable
from typing import Final, NamedTuple

SUITS: Final = ("coins", "cups", "swords", "batons")
SEVEN: Final = 7
KING: Final = 10
COURT: Final = "court"
NONE: Final = "none"

Best = int | str
"""A side's best card in a suit: 1 to 7, COURT or NONE."""

PRIMIERA_SCALE: Final[dict[Best, int]] = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, COURT: 10}
BEST_CARDS: Final[tuple[Best, ...]] = (*PRIMIERA_SCALE, NONE)


class Card(NamedTuple):
    """Values run from 1 (the ace) to 10 (the king)."""

    value: int
    suit: str


def primiera_points(best: Best) -> int:
    return PRIMIERA_SCALE.get(best, 0)


def best_card(pile: Iterable[Card], suit: str) -> Best:
    """The card of this suit that a pile puts forward for the primiera."""
    held: list[Best] = [COURT if card.value > SEVEN else card.value for card in pile if card.suit == suit]
    return max(held, key=primiera_points, default=NONE)
