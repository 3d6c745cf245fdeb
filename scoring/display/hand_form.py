"""The rows of the hand form: one for each point."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from scoring.engine import LISTED, NAPOLA_RUNS, HouseRules, Kind, Point
from scoring.forms.hand import entry_field_names
from scoring.wording.games import GAME_WORDS, GameWords
from scoring.words import SUIT_NAMES, Term

from .calculator import BestCardLists, Values
from .component import Component, Side, sides_of

# Scopas stand first, as their buttons do. The primiera comes last, as in the guide.
PLACES = {Kind.TALLY: -1, Kind.PRIMIERA: 1}


def _with_sign(text: object, suit: str | None) -> SafeString:
    sign = format_html(
        '<svg class="icon {0}" role="img" aria-label="{1}"><use href="#i-{0}"/></svg>',
        suit,
        SUIT_NAMES.get(suit or "", ""),
    )
    return mark_safe(escape(text) % {"sign": sign})


class Row(NamedTuple):
    point: Point
    in_play: bool
    """The others are there too, hidden, for a change of house rules."""
    error: str
    words: GameWords

    @property
    def term(self) -> Term:
        return self.words.points[self.point.field]

    @property
    def question(self) -> SafeString:
        return _with_sign(self.words.questions[self.point.field].ask, self.point.suit)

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

    @classmethod
    def of(
        cls,
        names: tuple[str, ...],
        rules: HouseRules,
        data: Mapping[str, object],
        errors: Mapping[str, Sequence[str]],
    ) -> Self:
        values = tuple((name, str(data[name])[:40]) for name in entry_field_names(len(names)) if name in data)
        return cls(names, rules, values, tuple((point, " ".join(texts)) for point, texts in errors.items()))

    @property
    def sides(self) -> list[Side]:
        return sides_of(self.names)

    @property
    def rows(self) -> list[Row]:
        errors, in_play = dict(self.errors), self.rules.points
        words = GAME_WORDS[self.rules.game]
        points = sorted(
            (each for each in LISTED if each.field not in ("extra", "points")),
            key=lambda point: PLACES.get(point.kind, 0),
        )
        return [Row(point, point in in_play, errors.get(point.field, ""), words) for point in points]

    @property
    def best_cards(self) -> list[tuple[Side, BestCardLists]]:
        return [(side, BestCardLists.of(side.number, self.rules, self.values)) for side in self.sides]
