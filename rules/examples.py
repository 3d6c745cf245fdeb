"""The examples in the rules. Only their cards are written here: every result comes from the engine."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from scoring.engine import COURT, PRIMIERA_SCALE, SUITS, Card, Entry, HouseRules, score

PLAIN = HouseRules()
DECK = [Card(value, suit) for suit in SUITS for value in range(1, 11)]


def cards(**values: Sequence[int]) -> list[Card]:
    return [Card(value, suit) for suit, held in values.items() for value in held]


class Turn(NamedTuple):
    played: Card
    table: list[Card]

    @property
    def captures(self) -> list[tuple[Card, ...]]:
        """What the played card may take: a card of its value if there is one, or else any one sum."""
        sets = [
            chosen
            for size in range(1, len(self.table) + 1)
            for chosen in combinations(self.table, size)
            if sum(card.value for card in chosen) == self.played.value
        ]
        return [chosen for chosen in sets if len(chosen) == 1] or sets


TURNS = {
    "single": Turn(Card(5, "swords"), cards(coins=[5], cups=[3], batons=[2], swords=[10])),
    "sums": Turn(Card(7, "batons"), cards(cups=[1], swords=[6], coins=[3], batons=[4])),
    "stays": Turn(Card(2, "cups"), cards(batons=[4], swords=[9], coins=[6])),
    "scopa": Turn(Card(8, "cups"), cards(coins=[7], batons=[1])),
}

PRIMIERA_CARDS = [
    cards(coins=[7], cups=[7], swords=[7], batons=[10]),
    cards(coins=[6], cups=[6], swords=[6], batons=[7]),
]
PRIMIERA = score(Entry.from_piles(PRIMIERA_CARDS, (0, 0)), PLAIN)

_first_pile = cards(
    coins=[1, 2, 6, 7, 8, 10], cups=[1, 3, 4, 6, 8, 9], swords=[2, 5, 6, 8, 9, 10], batons=[1, 2, 4, 9, 10]
)
PILES = [_first_pile, [card for card in DECK if card not in _first_pile]]
HAND = Entry.from_piles(PILES, scopas=(1, 2))
HAND_SCORE = score(HAND, PLAIN)

TARGET = 11
ENDINGS = [(11, 10), (12, 13), (12, 12), (11, 11, 9)]


def figures() -> dict[str, int | None]:
    """The numbers that the prose may quote, as $name."""
    three_sevens, three_sixes = PRIMIERA.primiera_totals or ()
    by_side = {
        "cards": HAND.cards.counts,
        "denari": HAND.denari.counts,
        "primiera": HAND_SCORE.primiera_totals or (),
        "points": HAND_SCORE.points,
    }
    return {
        "court": PRIMIERA_SCALE[COURT],
        "three_sevens": three_sevens,
        "three_sixes": three_sixes,
        **{
            f"{name}_{side}": value
            for name, values in by_side.items()
            for side, value in enumerate(values, 1)
        },
    }
