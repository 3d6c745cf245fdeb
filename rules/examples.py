"""The examples in the rules. Only their cards are written here: every result comes from the engine."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from scoring.engine import COURT, PRIMIERA_SCALE, SUITS, Card, Entry, HouseRules, Score, score

PLAIN = HouseRules()
ESCOBA_SUM = 15
DECK = [Card(value, suit) for suit in SUITS for value in range(1, 11)]


def cards(**values: Sequence[int]) -> list[Card]:
    return [Card(value, suit) for suit, held in values.items() for value in held]


class Turn(NamedTuple):
    played: Card
    table: list[Card]
    game: str = "scopa"

    @property
    def captures(self) -> list[tuple[Card, ...]]:
        """What the played card may take: a card of its value, or else one sum. Some games differ."""
        if self.game == "assi" and self.played.value == 1:
            return [tuple(self.table)]
        if self.game in ("escoba", "quindici"):
            return self._making(ESCOBA_SUM - self.played.value)
        sets = self._making(self.played.value)
        return [chosen for chosen in sets if len(chosen) == 1] or sets

    def _making(self, total: int) -> list[tuple[Card, ...]]:
        return [
            chosen
            for size in range(1, len(self.table) + 1)
            for chosen in combinations(self.table, size)
            if sum(card.value for card in chosen) == total
        ]


class WorkedHand(NamedTuple):
    """Two sides: the second has every card that the first does not."""

    first_pile: list[Card]
    scopas: tuple[int, int]
    rules: HouseRules

    @property
    def piles(self) -> list[list[Card]]:
        return [self.first_pile, [card for card in DECK if card not in self.first_pile]]

    @property
    def entry(self) -> Entry:
        return Entry.from_piles(self.piles, self.scopas, self.rules)

    @property
    def result(self) -> Score:
        return score(self.entry, self.rules)


TURNS = {
    "capture": Turn(Card(6, "cups"), cards(coins=[4], swords=[2], batons=[7])),
    "single": Turn(Card(5, "swords"), cards(coins=[5], cups=[3], batons=[2])),
    "sums": Turn(Card(7, "batons"), cards(cups=[1], swords=[6], coins=[3], batons=[4])),
    "stays": Turn(Card(2, "cups"), cards(batons=[4], swords=[9], coins=[6])),
    "scopa": Turn(Card(8, "cups"), cards(coins=[7], batons=[1])),
    "chkobba": Turn(Card(8, "cups"), cards(coins=[5], batons=[3], swords=[9]), "chkobba"),
    "escoba": Turn(Card(6, "cups"), cards(coins=[4], swords=[5], batons=[6]), "escoba"),
    "escoba_sums": Turn(Card(7, "batons"), cards(cups=[2], swords=[6], coins=[3], batons=[5]), "escoba"),
    "escoba_stays": Turn(Card(2, "cups"), cards(batons=[4], swords=[10], coins=[6]), "escoba"),
    "escoba_sweep": Turn(Card(8, "cups"), cards(coins=[4], batons=[3]), "escoba"),
    "assi": Turn(Card(1, "swords"), cards(coins=[4], cups=[9], batons=[6]), "assi"),
    "quindici": Turn(Card(6, "cups"), cards(coins=[4], swords=[5], batons=[6]), "quindici"),
}

PRIMIERA_CARDS = [
    cards(coins=[7], cups=[7], swords=[7], batons=[10]),
    cards(coins=[6], cups=[6], swords=[6], batons=[7]),
]
PRIMIERA = score(Entry.from_piles(PRIMIERA_CARDS, (0, 0)), PLAIN)

_first_pile = cards(
    coins=[1, 2, 6, 7, 8, 10], cups=[1, 3, 4, 6, 8, 9], swords=[2, 5, 6, 8, 9, 10], batons=[1, 2, 3, 9, 10]
)
_level_on_sevens = cards(
    coins=[1, 3, 6, 7], cups=[1, 2, 4, 6, 7, 9], swords=[1, 3, 4, 5, 6, 8], batons=[2, 3, 5, 8, 9]
)
HANDS = {
    "hand": WorkedHand(_first_pile, (1, 2), PLAIN),
    "chkobba_hand": WorkedHand(_level_on_sevens, (0, 1), HouseRules(game="chkobba")),
    "escoba_hand": WorkedHand(_level_on_sevens, (1, 1), HouseRules(game="escoba")),
}

TARGET = 11
ENDINGS = [(11, 10), (12, 13), (12, 12), (11, 11, 9)]


def figures() -> dict[str, int | None]:
    """The numbers that the prose may quote, as $name."""
    three_sevens, three_sixes = PRIMIERA.primiera_totals or ()
    scopa, chkobba, escoba = HANDS["hand"], HANDS["chkobba_hand"], HANDS["escoba_hand"]
    by_side = {
        "cards": scopa.entry.cards.counts,
        "denari": scopa.entry.denari.counts,
        "primiera": scopa.result.primiera_totals or (),
        "points": scopa.result.points,
        "chkobba_sixes": chkobba.entry.counts("sixes"),
        "chkobba_points": chkobba.result.points,
        "escoba_points": escoba.result.points,
    }
    named = {f"{name}_{side}": value for name in by_side for side, value in enumerate(by_side[name], 1)}
    return {"court": PRIMIERA_SCALE[COURT], "three_sevens": three_sevens, "three_sixes": three_sixes} | named
