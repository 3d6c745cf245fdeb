"""The words that the scripts show. They come with the page, so that they are there with no signal."""

import json
from dataclasses import dataclass

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from scoring.forms.problems import MESSAGES
from scoring.refusals import CAUSES
from scoring.words import SUIT_NAMES

from .component import Component


@dataclass(frozen=True)
class ScriptWords(Component):
    template = "scoring/parts/script_words.html"

    @property
    def json(self) -> SafeString:
        words = {
            **SUIT_NAMES,
            "cards-sum": MESSAGES["cards-sum"],
            "denari-sum": MESSAGES["denari-sum"],
            "best-coin-settebello": MESSAGES["best-coin-settebello"],
            "game-over": CAUSES["game-over"][1],
            "needs-signal": _("That needs a signal. You can keep scoring here."),
            "close": _("That is close: count the other pile to be sure."),
            "close-for": _("That is close. %(name)s: count your pile to be sure."),
            "unreadable": _("This is not a possible count."),
            "missing": _("This point needs an answer."),
            "out": _("%(name)s: out, for lack of %(suits)s."),
            "takes": _("The primiera goes to %(name)s."),
            "nobody": _("Nobody scores it."),
            "tie": _("A tie: nobody scores it."),
            "hand": _("Hand %(number)d"),
            "saved": _("Hand %(saved)d is saved. This is hand %(number)d."),
            "overtaken": _("Another phone has saved hand %(number)d. Save yours to compare them."),
            "next-hand": _("Mine is hand %(number)d"),
            "over": _("Game over"),
            "target": _("to %(target)s"),
            "deals": _("%(name)s deals"),
            "totals": _("Totals: %(totals)s."),
            "play-on": _("Play on to %(target)s"),
            "offline": _("No signal: that was not sent. Try again in a moment."),
        }
        text = json.dumps({name: str(word) for name, word in words.items()}, ensure_ascii=False)
        return mark_safe(text.replace("<", "\\u003c"))
