"""The rows of the hand form: one for each point."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from scoring.engine import LISTED, NAPOLA_RUNS, HouseRules, Kind, Point
from scoring.forms.hand import entry_fields, is_written
from scoring.tables import MAX_SIDES
from scoring.wording.games import ESCOBA, SETENTA, GameWords, words_for
from scoring.wording.terms import QUESTIONS, SUIT_NAMES, Term

from .calculator import BestCardLists, Values
from .component import Component, Side, sides_of

# Scopas stand first, as their buttons do. The primiera comes last, as in the guide.
PLACES = {"scopas": -1, "primiera": 1, "extra": 2}
STAND_INS = tuple(f"\0{place}" for place in range(MAX_SIDES))
STAND_IN = re.compile(r"\0(\d)")


def _with_sign(text: object, suit: str | None) -> SafeString:
    sign = format_html(
        '<svg class="icon {0}" role="img" aria-label="{1}"><use href="#i-{0}"/></svg>',
        suit,
        SUIT_NAMES.get(suit or "", ""),
    )
    return mark_safe(escape(text) % {"sign": sign})


class Row(NamedTuple):
    point: Point
    shown: bool
    """The others are there too, hidden, for a change of house rules or of form."""
    error: str
    words: GameWords
    begun: bool

    @property
    def typed(self) -> bool:
        """Whether its boxes stay in the scripted form."""
        return self.point.kind in (Kind.TALLY, Kind.WRITTEN) and self.point.field != "scopas"

    @property
    def ranks(self) -> list[tuple[str, object]]:
        return [(field, QUESTIONS[field].how_many) for field, _value in self.point.ranks]

    @property
    def term(self) -> Term:
        return self.words.points[self.point.field]

    @property
    def question(self) -> SafeString:
        return _with_sign(self.words.questions[self.point.field].ask, self.point.suit)

    @property
    def wordings(self) -> list[tuple[Kind, object]]:
        """Escoba's fourth question follows its house rules, which may change while the page is open."""
        if self.point.field != "primiera" or self.words not in (ESCOBA, SETENTA):
            return []
        asks = (words.questions["primiera"].ask for words in (ESCOBA, SETENTA))
        return list(zip((Kind.SEVENS, Kind.PRIMIERA), asks, strict=True))

    @property
    def how_many(self) -> SafeString:
        return _with_sign(self.words.questions[self.point.field].how_many, self.point.suit)


@dataclass(frozen=True)
class HandFields(Component):
    template = "scoring/parts/hand_fields.html"
    size = "large"
    runs = NAPOLA_RUNS

    names: tuple[str, ...]
    rules: HouseRules
    values: Values
    errors: tuple[tuple[str, str], ...]
    written: bool
    """Whether it asks for just the points."""
    unfolded: bool
    """Whether the table has used other points."""
    lists_asked: bool
    """Whether the reader has just asked for the lists of best cards."""

    @classmethod
    def of(
        cls,
        names: tuple[str, ...],
        rules: HouseRules,
        data: Mapping[str, object],
        errors: Mapping[str, Sequence[str]],
        unfolded: bool = False,
    ) -> Self:
        values = tuple((name, str(data[name])[:40]) for name in entry_fields(len(names)) if name in data)
        messages = tuple((point, " ".join(texts)) for point, texts in errors.items())
        return cls(names, rules, values, messages, is_written(data), unfolded, data.get("preview") == "lists")

    def __html__(self) -> SafeString:
        """Empty forms differ only by their names, so one rendering with stand-ins serves every sheet."""
        if self.values or self.errors:
            return super().__html__()
        html = Component.__html__(replace(self, names=STAND_INS[: len(self.names)]))
        return mark_safe(STAND_IN.sub(lambda found: escape(self.names[int(found[1])]), html))

    @property
    def sides(self) -> list[Side]:
        return sides_of(self.names)

    @property
    def rows(self) -> list[Row]:
        points = sorted(LISTED, key=lambda point: PLACES.get(point.field, 0))
        return [self._row(self.rules.point(point.field) or point) for point in points]

    def _row(self, point: Point) -> Row:
        """An answer that was posted stays in sight, whichever form it belongs to."""
        values, error = dict(self.values), dict(self.errors).get(point.field, "")
        begun = any(values.get(name) for name in entry_fields(len(self.names), (point,)))
        in_form = point.field == "scopas" or self.written == (point.kind is Kind.WRITTEN)
        return Row(
            point,
            point in self.rules.points and (in_form or begun),
            error,
            words_for(self.rules),
            begun,
        )

    @property
    def best_cards(self) -> list[tuple[Side, BestCardLists]]:
        return [(side, BestCardLists.of(side.number, self.rules, self.values)) for side in self.sides]
