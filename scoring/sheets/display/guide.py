"""The primiera without a script: a list to choose each best card from. And the rules that the guide shows."""

from typing import Any

from django.utils.translation import gettext as _

from scoring.common.wording.games import CHKOBBA, SETENTA, GameWords
from scoring.common.wording.terms import HOUSE_RULES, QUESTIONS
from scoring.engine import COURT, LISTED, NONE, PRIMIERA_SCALE, Best, HouseRules, Kind


def _spoken(best: Best) -> str:
    names: dict[Best, str] = {1: _("ace"), COURT: _("court card"), NONE: _("no card")}
    return names.get(best, str(best))


def best_card_choices(rules: HouseRules) -> list[tuple[str, str]]:
    return [(str(best), _spoken(best)) for best in rules.best_cards]


def guide_rules(game: GameWords) -> list[dict[str, Any]]:
    """Each question's rule. A point that goes by sevens has its own under the last value that it counts."""
    words, questions = game.with_best_cards, game.with_best_cards.questions
    by_sevens = words.questions["primiera"] if words is CHKOBBA else QUESTIONS["sixes"]
    if words is SETENTA:
        counted = {"field": "sevens", "text": QUESTIONS["sevens"].rule, "anchor": "primiera"}
    else:
        anchor = "primiera" if words is CHKOBBA else HOUSE_RULES["by_sevens"].anchor
        counted = {"field": "sixes", "text": by_sevens.rule, "anchor": anchor}
    scale = [(_spoken(card), worth) for card, worth in PRIMIERA_SCALE.items()] if words.sum_heading else []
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
