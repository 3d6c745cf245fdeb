"""The primiera without a script: a list to choose each best card from. And the rules that the guide shows."""

from dataclasses import dataclass
from typing import Any, Self

from django.utils.translation import gettext as _

from scoring.engine import COURT, LISTED, NONE, PRIMIERA_SCALE, SUITS, Best, HouseRules, Kind, best_field
from scoring.wording.games import SCOPA, GameWords
from scoring.wording.terms import HOUSE_RULES, QUESTIONS, SUIT_NAMES

from .component import Component

Values = tuple[tuple[str, str], ...]
"""A form's fields as typed, in a shape that can be part of a cache key."""


def _spoken(best: Best) -> str:
    names: dict[Best, str] = {1: _("ace"), COURT: _("court card"), NONE: _("no card")}
    return names.get(best, str(best))


@dataclass(frozen=True)
class BestCardLists(Component):
    """It holds no name, so every empty form shares one rendering for each side."""

    template = "scoring/parts/best_cards.html"

    side: int
    rules: HouseRules
    values: Values

    @classmethod
    def of(cls, side: int, rules: HouseRules, values: Values) -> Self:
        return cls(side, rules, tuple(pair for pair in values if pair[0].startswith(f"best_{side}_")))

    @property
    def cards(self) -> list[tuple[str, str]]:
        return [(str(best), _spoken(best)) for best in self.rules.best_cards]

    @property
    def suits(self) -> list[dict[str, Any]]:
        fields = {suit: best_field(self.side, suit) for suit in SUITS}
        return [
            {"suit": suit, "name": SUIT_NAMES[suit], "field": field, "chosen": dict(self.values).get(field)}
            for suit, field in fields.items()
        ]


@dataclass(frozen=True)
class GuideFrame(Component):
    """The guide's buttons, and each question's rule. Its script draws the questions."""

    template = "scoring/parts/guide.html"

    words: GameWords = SCOPA

    @property
    def rules(self) -> list[dict[str, Any]]:
        sevens: list[dict[str, Any]] = [
            {"field": "sevens", "text": QUESTIONS["sevens"].rule},
            {
                "field": "sixes",
                "text": QUESTIONS["sixes"].rule,
                "anchor": self.words.anchor or HOUSE_RULES["by_sevens"].anchor,
            },
        ]
        return sevens + [
            {
                "field": point.field,
                "text": self.words.questions[point.field].rule,
                "anchor": self.words.points[point.field].anchor,
                "scale": point.kind == Kind.PRIMIERA
                and self.words is SCOPA
                and [(_spoken(c), n) for c, n in PRIMIERA_SCALE.items()],
            }
            for point in LISTED
            if point.field in QUESTIONS
        ]
