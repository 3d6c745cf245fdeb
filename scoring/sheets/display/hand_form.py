"""The rows of the hand form: one for each point."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from scoring.common.refusals import Errors
from scoring.common.wording.games import ESCOBA, SETENTA, GameWords, words_for
from scoring.common.wording.terms import QUESTIONS, SUIT_NAMES, Term
from scoring.engine import LISTED, NAPOLA_RUNS, HouseRules, Kind, Point
from scoring.sheets.forms.hand import entry_fields, is_written

from .guide import best_card_choices

# Scopas stand first, as their buttons do. The primiera comes last, as in the guide.
PLACES = {"scopas": -1, "primiera": 1, "extra": 2}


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
    """Rows that are not shown are rendered hidden, ready for a change of house rules or of form."""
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


class HandFields:
    runs = NAPOLA_RUNS

    def __init__(
        self, sides: int, rules: HouseRules, data: Mapping[str, object], errors: Errors, unfolded: bool
    ) -> None:
        """`unfolded` says that the table has used other points."""
        self.sides, self.rules, self.errors, self.unfolded = sides, rules, errors, unfolded
        self.values = {name: str(data[name])[:40] for name in entry_fields(sides) if name in data}
        self.written = is_written(data)
        self.lists_asked = data.get("preview") == "lists"
        self.has_best_cards = any(name.startswith("best_") for name in self.values)

    @property
    def rows(self) -> list[Row]:
        points = sorted(LISTED, key=lambda point: PLACES.get(point.field, 0))
        return [self._row(self.rules.point(point.field) or point) for point in points]

    def _row(self, point: Point) -> Row:
        """A point's row. One with a posted answer stays in sight, whichever form it belongs to."""
        begun = any(self.values.get(name) for name in entry_fields(self.sides, (point,)))
        in_form = point.field == "scopas" or self.written == (point.kind is Kind.WRITTEN)
        return Row(
            point,
            point in self.rules.points and (in_form or begun),
            " ".join(self.errors.get(point.field, ())),
            words_for(self.rules),
            begun,
        )

    @property
    def best_cards(self) -> list[tuple[str, str]]:
        return best_card_choices(self.rules)
