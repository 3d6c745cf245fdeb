"""What the home page's script needs to start a game with no signal, and to list it."""

import json
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from scoring.engine import BY_FIELD
from scoring.limits import MAX_NAME, MAX_TARGET

from .component import Component
from .script_words import browser_scheme


@dataclass(frozen=True)
class NewGameWords(Component):
    template = "scoring/parts/script_words.html"

    @property
    def json(self) -> SafeString:
        words = {
            "player": _("Player %(seat)d"),
            "team": _("Team %(side)d"),
            "hand": _("Hand %(number)d"),
            "over": _("Game over"),
            "carry-on": _("Carry on · hand %(number)d"),
            "start": _("Start the game"),
            "count-in": _("Count it in “%(series)s”"),
            "unsent": _("Not yet sent"),
            "long-name": _("This name has %(length)d characters. Shorten it to %(most)d."),
            "bad-target": _("Enter the target, from 1 to %(most)d."),
            "bad-points": _("Enter each side’s points, from 0 to %(most)d."),
            "short-napola": _("A Napola needs the two of coins, which 36 cards lack. Choose one of them."),
        }
        most = {"name": MAX_NAME, "target": MAX_TARGET, "points": BY_FIELD["points"].limit}
        given = {"words": words, "scheme": browser_scheme(), "most": most}
        text = json.dumps(given, ensure_ascii=False, separators=(",", ":"))
        return mark_safe(text.replace("<", "\\u003c"))
