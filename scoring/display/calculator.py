"""The primiera without a script: a list to choose each best card from. And the rules that the guide shows."""

from dataclasses import dataclass
from typing import Any, Self

from django.utils.translation import gettext as _

from scoring.engine import COURT, LISTED, NONE, PRIMIERA_SCALE, SUITS, Best, HouseRules, Kind, best_field
from scoring.wording.games import CHKOBBA, SCOPA, SETENTA, GameWords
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
        """A point that goes by sevens has its rule under the last value that it counts."""
        words, questions = self.words.with_best_cards, self.words.with_best_cards.questions
        by_sevens = words.questions["primiera"] if words is CHKOBBA else QUESTIONS["sixes"]
        if words is SETENTA:
            counted = {"field": "sevens", "text": QUESTIONS["sevens"].rule, "anchor": "primiera"}
        else:
            anchor = "primiera" if words is CHKOBBA else HOUSE_RULES["by_sevens"].anchor
            counted = {"field": "sixes", "text": by_sevens.rule, "anchor": anchor}
        scale = (
            [(_spoken(card), worth) for card, worth in PRIMIERA_SCALE.items()] if words.sum_heading else []
        )
        return [counted] + [
            {
                "field": point.field,
                "text": questions[point.field].rule,
                "anchor": words.points[point.field].anchor,
                "scale": point.kind == Kind.PRIMIERA and scale,
            }
            for point in LISTED
            if point.field in QUESTIONS
        ]
