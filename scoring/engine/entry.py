"""An entry: what the players say of one hand, and what follows from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Self

from .answers import BestCards, Count, Pick, best_fields, given, shown_by, side_fields, with_sevens
from .cards import KING, SUITS, Card, best_card
from .house_rules import NAPOLA_RUNS, HouseRules
from .scheme import SCHEME, Kind, Point

Fields = dict[str, int | str]
"""An entry under its public field names, blanks left out: {"cards_1": 23, "primiera": "tie"}."""


@dataclass(frozen=True, slots=True)
class Entry:
    """What was entered for one hand. Read an answer by its point, since a new point gets no attribute."""

    cards: Count
    denari: Count
    settebello: int | None
    best: BestCards
    primiera: Pick | None
    scopas: tuple[int, ...]
    re_bello: int | None = None
    napola: int | None = None
    napola_run: int | None = None
    others: tuple[tuple[str, Any], ...] = ()
    """The answers to any other points, by name. Blanks are left out, so a new point changes no old entry."""

    @property
    def sides(self) -> range:
        return range(1, len(self.scopas) + 1)

    @property
    def worked_out(self) -> bool:
        """Whether every best card is there, so that the primiera can be computed."""
        return all(None not in cards for cards in self.best)

    def count(self, point: Point) -> Count:
        return self._answer(point.field) or Count((None,) * len(self.scopas))

    def counts(self, field: str) -> tuple[int | None, ...]:
        """Each side's sevens, sixes or written points, as far as they were given."""
        return (self._answer(field) or Count((None,) * len(self.scopas))).counts

    @property
    def written(self) -> tuple[int, ...] | None:
        """Each side's points, if the hand was written as those."""
        return tuple(count or 0 for count in self.counts("points")) if self._answer("points") else None

    def pick(self, point: Point) -> Pick | None:
        """The winner that was named for the most of something, or for the primiera."""
        return self.count(point).pick if point.kind is Kind.MOST else self._answer(point.field)

    def holder(self, point: Point) -> int | None:
        """The side that has a card, or a run."""
        side: int | None = self._answer(point.field)
        return side

    def run(self, point: Point) -> int | None:
        length: int | None = self._answer(point.run_field)
        return length

    def tally(self, point: Point) -> tuple[int, ...]:
        return self._answer(point.field) or (0,) * len(self.scopas)

    def _answer(self, name: str) -> Any:
        return getattr(self, name) if name in _ATTRIBUTES else dict(self.others).get(name)

    @classmethod
    def _of(cls, answers: dict[str, Any]) -> Self:
        values = [answers.pop(name, None) for name in _ATTRIBUTES]
        values.append(tuple(sorted(each for each in answers.items() if given(each[1]))))
        return cls(*values)

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any], sides: int) -> Self:
        get = fields.get
        answers: dict[str, Any] = {}
        for point in SCHEME:
            answer = get(point.field)
            match point.kind:
                case Kind.MOST:
                    answer = Count(tuple(map(get, side_fields(point.field, sides))), answer)
                case Kind.PRIMIERA:
                    answers["best"] = tuple(tuple(map(get, names)) for names in best_fields(sides))
                case Kind.RUN:
                    answers[point.run_field] = get(point.run_field)
                case Kind.TALLY:
                    answer = tuple(get(name, 0) for name in side_fields(point.field, sides))
                case Kind.SEVENS:
                    for field, _value in point.ranks:
                        answers[field] = Count(tuple(map(get, side_fields(field, sides))))
                case Kind.WRITTEN:
                    answer = Count(tuple(map(get, side_fields(point.field, sides))))
            answers[point.field] = answer
        return cls._of(answers)

    @classmethod
    def from_piles(
        cls, piles: Sequence[Sequence[Card]], scopas: Sequence[int], rules: HouseRules | None = None
    ) -> Self:
        """The entry of a table that counts everything in these piles. Sevens count only if `rules` ask."""
        holders: dict[tuple[int | None, str | None], int] = {
            card: side for side, pile in reversed(list(enumerate(piles, 1))) for card in pile
        }
        answers: dict[str, Any] = {"scopas": tuple(scopas)}
        for point in SCHEME:
            match point.kind:
                case Kind.MOST:
                    counts = (sum(point.suit in (None, card.suit) for card in pile) for pile in piles)
                    answers[point.field] = Count(tuple(counts))
                case Kind.HOLDER:
                    answers[point.field] = holders.get((point.value, point.suit))
                case Kind.PRIMIERA:
                    answers["best"] = tuple(tuple(best_card(pile, suit) for suit in SUITS) for pile in piles)
                case Kind.SEVENS if rules and point in rules.points:
                    for field, value in point.ranks:
                        held = (sum(card.value == value for card in pile) for pile in piles)
                        answers[field] = Count(tuple(held))
                case Kind.RUN if ace := holders.get((1, point.suit)):
                    run = next(n for n in range(KING + 1) if holders.get((n + 1, point.suit)) != ace)
                    if run in NAPOLA_RUNS:
                        answers[point.run_field], answers[point.field] = run, ace
        return cls._of(answers)

    def to_fields(self) -> Fields:
        """The entry under its public field names. Receipts hash them, so keep the scheme's order."""
        sides = len(self.scopas)
        fields: list[tuple[str, int | str | None]] = []
        for point in SCHEME:
            answer = self._answer(point.field)
            match point.kind:
                case Kind.MOST if answer:
                    fields += zip(side_fields(point.field, sides), answer.counts, strict=True)
                    fields.append((point.field, answer.pick))
                case Kind.HOLDER:
                    fields.append((point.field, answer))
                case Kind.PRIMIERA:
                    for names, cards in zip(best_fields(sides), self.best, strict=True):
                        fields += zip(names, cards, strict=True)
                    fields.append((point.field, answer))
                case Kind.RUN:
                    fields += (point.field, answer), (point.run_field, self.run(point))
                case Kind.TALLY if answer:
                    fields += zip(side_fields(point.field, sides), answer, strict=True)
                case Kind.SEVENS if self.others:
                    for field, _value in point.ranks:
                        fields += zip(side_fields(field, sides), self.counts(field), strict=True)
                case Kind.WRITTEN if answer:
                    fields += zip(side_fields(point.field, sides), answer.counts, strict=True)
        return {name: value for name, value in fields if value is not None}

    def completed(self, rules: HouseRules) -> Self:
        """Fill in what goes without saying, and drop the answers to house rules that are off."""
        by_sums = any(point.kind is Kind.PRIMIERA for point in rules.points)
        best = with_sevens(self.best) if by_sums else ((None,) * len(SUITS),) * len(self.scopas)
        answers: dict[str, Any] = {"best": best}
        for point in rules.points:
            answer = self._answer(point.field)
            match point.kind:
                case Kind.MOST:
                    answer = self.count(point).completed(rules.in_deck(point))
                case Kind.HOLDER:
                    answer = answer or shown_by(best, point.value, point.suit)
                case Kind.RUN:
                    answers[point.run_field] = self.run(point)
                case Kind.SEVENS:
                    for field, _value in point.ranks:
                        answers[field] = Count(self.counts(field)).completed(len(SUITS))
                case Kind.WRITTEN if self.written:
                    answer = Count(self.written)
            answers[point.field] = answer
        return self._of(answers)

    def with_scopas(self, totals: Mapping[int, int]) -> Self:
        """With other totals for some sides."""
        return replace(self, scopas=tuple(totals.get(side, had) for side, had in enumerate(self.scopas, 1)))


_ATTRIBUTES: Final = dict.fromkeys(name for name in Entry.__match_args__ if name != "others")
