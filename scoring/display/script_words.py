"""What a page gives its scripts: their words, and the engine's description of the game."""

import json
from dataclasses import asdict, dataclass
from typing import Literal

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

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
from scoring.forms.table import NEVER_TOGETHER, SWITCHES
from scoring.limits import MAX_NAME, MAX_TARGET
from scoring.links import local_path
from scoring.tables import TABLES
from scoring.wording.games import SCOPA, GameWords
from scoring.wording.rule_messages import BEST_CARD_CODES, RULE_CODES
from scoring.wording.scripts import Words, guide_words, home_words, scoring_words, sheet_words

from .component import Component

Page = Literal["watch", "score", "calculator"]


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


def _for_a_script(words: Words, **given: object) -> SafeString:
    texts = {name: str(word) for name, word in words.items()}
    text = json.dumps({"words": texts, **given}, ensure_ascii=False, separators=(",", ":"))
    return mark_safe(text.replace("<", "\\u003c"))


@dataclass(frozen=True)
class ScriptWords(Component):
    template = "scoring/parts/script_words.html"

    page: Page = "score"
    game: GameWords = SCOPA
    lean: bool = False
    """Whether the page's state brings the messages of its house rules."""
    sides: int | None = None
    """With it, the page leaves out how other tables count their piles."""
    best_cards: bool = True
    """Whether the table's primiera goes by them."""

    @property
    def json(self) -> SafeString:
        if self.page == "watch":
            return _for_a_script(sheet_words())
        words = guide_words(self.game.with_best_cards, self.sides)
        if self.page == "score":
            words = sheet_words() | scoring_words(self.game) | words
        else:
            words["player"] = _("Player %(seat)d")
        if self.lean:
            words = {name: word for name, word in words.items() if name not in RULE_CODES}
        if not self.best_cards:
            words = {name: word for name, word in words.items() if name not in BEST_CARD_CODES}
        return _for_a_script(words, scheme=browser_scheme())


@dataclass(frozen=True)
class NewGameWords(Component):
    """For the home page, to start a game with no signal and to list it."""

    template = "scoring/parts/script_words.html"

    @property
    def json(self) -> SafeString:
        return _for_a_script(home_words(), scheme=browser_scheme(), setup=browser_setup())
