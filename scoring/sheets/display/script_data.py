"""What a page gives its scripts: their words, and the engine's description of the game."""

from dataclasses import asdict
from functools import cache
from typing import Literal

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from scoring.common.limits import MAX_NAME, MAX_TARGET
from scoring.common.links import local_path
from scoring.common.tables import TABLES
from scoring.common.wording.games import SCOPA, GameWords
from scoring.common.wording.scripts import Words, guide_words, home_words, scoring_words, sheet_words
from scoring.engine import (
    BY_FIELD,
    GAMES,
    NAPOLA_RUNS,
    PRIMIERA_SCALE,
    RULES_OF,
    SCHEME,
    SUITS,
    HouseRules,
    Kind,
    Point,
)
from scoring.sheets.forms.table import NEVER_TOGETHER, SWITCHES

Page = Literal["home", "watch", "score", "calculator"]


def browser_scheme() -> dict[str, object]:
    """`Scheme` in core/table.js."""
    usual = asdict(Point("", Kind.MOST))
    del usual["field"], usual["kind"]
    return {
        "points": [
            dict(item for item in asdict(point).items() if item not in usual.items()) for point in SCHEME
        ],
        "usual": usual,
        "suits": SUITS,
        "scale": [(str(card), worth) for card, worth in PRIMIERA_SCALE.items()],
        "runs": list(NAPOLA_RUNS),
    }


def browser_setup() -> dict[str, object]:
    """`Setup` in core/start.js."""
    usual = HouseRules().game
    games = {
        game: {
            "target": target,
            "rules": RULES_OF[game],
            "pages": {table.sides: local_path(table.sides, game) for table in TABLES.values()},
        }
        for game, target in GAMES.items()
    }
    return {
        "games": games,
        "usual": usual,
        "switches": SWITCHES,
        "neverTogether": NEVER_TOGETHER,
        "most": {"name": MAX_NAME, "target": MAX_TARGET, "points": BY_FIELD["points"].limit},
    }


def _words(page: Page, game: GameWords) -> Words:
    match page:
        case "home":
            return home_words()
        case "watch":
            return sheet_words()
        case "score":
            return sheet_words() | scoring_words(game) | guide_words(game.with_best_cards)
        case "calculator":
            return guide_words(game.with_best_cards) | {"player": _("Player %(seat)d")}


@cache
def _as_json(language: str, page: Page, game: GameWords) -> Markup:
    data: dict[str, object] = {"words": {name: str(word) for name, word in _words(page, game).items()}}
    if page != "watch":
        data["scheme"] = browser_scheme()
    if page == "home":
        data["setup"] = browser_setup()
    return htmlsafe_json_dumps(data, ensure_ascii=False, separators=(",", ":"))


def script_data(page: Page, game: GameWords = SCOPA) -> Markup:
    """As JSON, in the reader's language."""
    return _as_json(get_language(), page, game)
