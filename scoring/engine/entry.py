"""An entry: what the players say of one hand, and what follows from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Self

from .cards import KING, SEVEN, SUITS, Best, Card, best_card
from .house_rules import NAPOLA_RUNS, HouseRules

TIE: Final = "tie"

Pick = int | str
"""A winner named outright: a side, or TIE."""

Fields = dict[str, int | str]
"""An entry under its public field names, blanks left out: {"cards_1": 23, "primiera": "tie"}."""

BestCards = tuple[tuple[Best | None, ...], ...]
"""Each side's best card in each suit, in the order of SUITS; None where it was not given."""


def best_field(side: int, suit: str) -> str:
    return f"best_{side}_{suit}"


@dataclass(frozen=True, slots=True)
class Count:
    """A point for the most of something: each side's count, or the winner, or both."""

    counts: tuple[int | None, ...]
    pick: Pick | None = None

    @property
    def known(self) -> tuple[int, ...] | None:
        """The counts, if every side has one."""
        given = tuple(count for count in self.counts if count is not None)
        return given if len(given) == len(self.counts) else None

    def completed(self, total: int) -> Self:
        """A single blank side gets what the others leave."""
        left = total - sum(count or 0 for count in self.counts)
        if self.counts.count(None) != 1 or left < 0:
            return self
        return replace(self, counts=tuple(left if count is None else count for count in self.counts))


@dataclass(frozen=True, slots=True)
class Entry:
    cards: Count
    denari: Count
    settebello: int | None
    best: BestCards
    primiera: Pick | None
    scopas: tuple[int, ...]
    re_bello: int | None = None
    napola: int | None = None
    napola_run: int | None = None

    @property
    def sides(self) -> range:
        return range(1, len(self.scopas) + 1)

    @property
    def worked_out(self) -> bool:
        """Whether every best card is there, so that the primiera can be computed."""
        return all(None not in cards for cards in self.best)

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], sides: int) -> Self:
        numbers = range(1, sides + 1)

        def count(point: str) -> Count:
            return Count(tuple(fields.get(f"{point}_{side}") for side in numbers), fields.get(point))

        return cls(
            cards=count("cards"),
            denari=count("denari"),
            settebello=fields.get("settebello"),
            best=tuple(tuple(fields.get(best_field(side, suit)) for suit in SUITS) for side in numbers),
            primiera=fields.get("primiera"),
            scopas=tuple(fields.get(f"scopas_{side}", 0) for side in numbers),
            re_bello=fields.get("re_bello"),
            napola=fields.get("napola"),
            napola_run=fields.get("napola_run"),
        )

    @classmethod
    def from_piles(cls, piles: Sequence[Sequence[Card]], scopas: Sequence[int]) -> Self:
        """What a table that counts everything would enter for these piles."""
        coins = [{card.value for card in pile if card.suit == "coins"} for pile in piles]

        def holder(value: int) -> int | None:
            return next((side for side, held in enumerate(coins, 1) if value in held), None)

        ace = holder(1)
        run = next(length for length in range(KING + 1) if ace is None or holder(length + 1) != ace)
        return cls(
            cards=Count(tuple(len(pile) for pile in piles)),
            denari=Count(tuple(len(held) for held in coins)),
            settebello=holder(SEVEN),
            best=tuple(tuple(best_card(pile, suit) for suit in SUITS) for pile in piles),
            primiera=None,
            scopas=tuple(scopas),
            re_bello=holder(KING),
            napola=ace if run in NAPOLA_RUNS else None,
            napola_run=run if run in NAPOLA_RUNS else None,
        )

    def to_fields(self) -> Fields:
        fields: dict[str, int | str | None] = {}
        for point, count in (("cards", self.cards), ("denari", self.denari)):
            fields |= {f"{point}_{side}": value for side, value in enumerate(count.counts, 1)}
            fields[point] = count.pick
        fields["settebello"] = self.settebello
        for side, cards in enumerate(self.best, 1):
            fields |= {best_field(side, suit): best for suit, best in zip(SUITS, cards, strict=True)}
        fields["primiera"] = self.primiera
        fields |= {f"scopas_{side}": count for side, count in enumerate(self.scopas, 1)}
        fields |= {"re_bello": self.re_bello, "napola": self.napola, "napola_run": self.napola_run}
        return {name: value for name, value in fields.items() if value is not None}

    def completed(self, rules: HouseRules) -> Self:
        """Fill in what goes without saying, and drop the answers to house rules that are off."""
        best = _with_sevens(self.best)
        seven_of_coins = next((side for side, cards in enumerate(best, 1) if cards[0] == SEVEN), None)
        return replace(
            self,
            cards=self.cards.completed(rules.deck),
            denari=self.denari.completed(rules.coins),
            best=best,
            settebello=self.settebello or seven_of_coins,
            re_bello=self.re_bello if rules.re_bello else None,
            napola=self.napola if rules.napola else None,
            napola_run=self.napola_run if rules.napola else None,
        )

    def with_more_scopas(self, sides: Sequence[int], each: int = 1) -> Self:
        scopas = tuple(max(0, had + each * sides.count(side)) for side, had in enumerate(self.scopas, 1))
        return replace(self, scopas=scopas)


def _with_sevens(best: BestCards) -> BestCards:
    """With two sides, whoever lacks a suit's seven tells that the other has it."""
    if len(best) != 2:
        return best
    return tuple(
        tuple(
            SEVEN if mine is None and theirs not in (None, SEVEN) else mine
            for mine, theirs in zip(own, other, strict=True)
        )
        for own, other in (best, best[::-1])
    )
