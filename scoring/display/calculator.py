"""The grid of best cards, on the hand form and on the calculator's own page."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.engine import COURT, NONE, SUITS, Best, HouseRules, best_field, primiera_points
from scoring.words import SUIT_NAMES

from .component import Component

Values = tuple[tuple[str, str], ...]
"""A form's fields as typed, in a shape that can be part of a cache key."""


def _face(best: Best) -> dict[str, Any]:
    signs = {1: "A", COURT: pgettext("jack, queen, king", "JQK"), NONE: "–"}
    spoken = {1: _("ace"), COURT: _("court card"), NONE: _("no card")}
    return {
        "value": str(best),
        "sign": signs.get(best, best),
        "spoken": spoken.get(best, ""),
        "points": primiera_points(best),
    }


@dataclass(frozen=True)
class BestCardGrid(Component):
    """It holds no names, so every empty form for as many sides shares one rendering."""

    template = "scoring/parts/best_cards.html"
    size = "large"

    sides: int
    rules: HouseRules
    values: Values

    @classmethod
    def of(cls, sides: int, rules: HouseRules, values: Values) -> "BestCardGrid":
        return cls(sides, rules, tuple(pair for pair in values if pair[0].startswith("best_")))

    @property
    def faces(self) -> list[dict[str, Any]]:
        return [_face(best) for best in self.rules.best_cards]

    @property
    def columns(self) -> list[dict[str, Any]]:
        values = dict(self.values)
        return [
            {
                "side": side,
                "suit": suit,
                "name": SUIT_NAMES[suit],
                "field": best_field(side, suit),
                "chosen": values.get(best_field(side, suit)),
            }
            for suit in SUITS
            for side in range(1, self.sides + 1)
        ]
