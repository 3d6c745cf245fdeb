"""Each game's own words. What a game does not name for itself keeps the name in scoring/wording/terms.py.

Sentences are whole, since a noun cannot be spliced into every language: "de scopas", but "d’escobas".
"""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Final

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext_lazy

from scoring.engine import HouseRules

from .terms import POINTS, QUESTIONS, Asking, Term

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, eq=False)
class GameWords:
    name: str
    """Also, in small letters, what emptying the table is called: a sweep, here."""
    call: "StrOrPromise"
    sweeps: Any
    """Takes a `count`."""
    how_many: "StrOrPromise"
    """The start of a question about sweeps."""
    played_at: "StrOrPromise"
    game_of: "StrOrPromise"
    late: "StrOrPromise"
    unseen: "StrOrPromise"
    too_many: "StrOrPromise"
    not_noted: "StrOrPromise"
    coins_counted: "StrOrPromise"
    """A column of the spreadsheet."""
    points: Mapping[str, Term]
    questions: Mapping[str, Asking]
    problems: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    """In place of those in scoring/wording/problems.py."""
    anchor: str = ""
    """Its section of the rules."""
    suits: str = ""
    """The signs on its usual deck, for a reader who has not chosen."""

    def count(self, sweeps: int) -> str:
        return str(self.sweeps % {"count": sweeps})


SCOPA: Final = GameWords(
    name="Scopa",
    call=_("Scopa!"),
    sweeps=ngettext_lazy("%(count)d\u00a0scopa", "%(count)d\u00a0scopas", "count"),
    how_many=_("How many scopas"),
    played_at=pgettext_lazy("to win", "at Scopa"),
    game_of=pgettext_lazy("a game", "of Scopa"),
    late=_("A scopa arrived after hand %(number)s was saved."),
    unseen=_("Another phone noted a scopa that this entry has not counted."),
    too_many=_("That is more scopas than one hand can hold."),
    not_noted=_("Who took which point was not noted, and there may have been more scopas."),
    coins_counted=_("Coins counted"),
    points=POINTS,
    questions=QUESTIONS,
)

_SEVEN_OF_COINS: Final = {
    "settebello-missing": _("Say who has the seven of coins."),
    "settebello-without-coins": _("%(name)s: this pile has the seven of coins, yet no coins. Check both."),
}

CHKOBBA: Final = GameWords(
    name="Chkobba",
    call=_("Chkobba!"),
    sweeps=ngettext_lazy("%(count)d\u00a0chkobba", "%(count)d\u00a0chkobbas", "count"),
    how_many=_("How many chkobbas"),
    played_at=pgettext_lazy("to win", "at Chkobba"),
    game_of=pgettext_lazy("a game", "of Chkobba"),
    late=_("A chkobba arrived after hand %(number)s was saved."),
    unseen=_("Another phone noted a chkobba that this entry has not counted."),
    too_many=_("That is more chkobbas than one hand can hold."),
    not_noted=_("Who took which point was not noted, and there may have been more chkobbas."),
    coins_counted=_("Dinari counted"),
    points=ChainMap(
        {
            "cards": Term(_("Cards (karta)"), "karta", "chkobba"),
            "denari": Term(_("Diamonds (dinari)"), "dinari", "chkobba"),
            "settebello": Term("Sabaa el haya", "el haya", "chkobba"),
            "primiera": Term("Barmila", "barmila", "chkobba"),
            "scopas": Term(_("Chkobbas"), pgettext_lazy("short", "chkobbas"), "chkobba"),
        },
        POINTS,
    ),
    questions=ChainMap(
        {
            "cards": QUESTIONS["cards"]._replace(ask=_("Who took the most cards (karta)?")),
            "denari": Asking(
                _("Who took the most %(sign)s (dinari)?"),
                _("Count the dinari"),
                _("One point for the most diamonds. A tie is beji: nobody scores it."),
                _("How many %(sign)s (dinari)?"),
                _("%(name)s, how many %(sign)s (dinari)?"),
            ),
            "settebello": Asking(
                _("Who has the 7%(sign)s (el haya)?"),
                _("Find the sabaa el haya"),
                _("One point for the pile that holds the seven of diamonds, the sabaa el haya."),
            ),
            "primiera": Asking(
                _("Who wins the barmila?"),
                _("Work out the barmila"),
                _("One point for the most sevens, or else the most sixes. A tie is beji: nobody scores it."),
            ),
        },
        QUESTIONS,
    ),
    problems={
        **_SEVEN_OF_COINS,
        "scopas-over-cards": _(
            "%(name)s: each chkobba takes two cards, so this pile allows %(limit)d at most."
        ),
        "scopas-over-deck": _("That makes %(found)d chkobbas; a hand has room for %(limit)d at most."),
        "points-under-scopas": _(
            "%(name)s: the points include the chkobbas, so they come to %(limit)d or more."
        ),
    },
    anchor="chkobba",
    suits="french",
)

ESCOBA: Final = GameWords(
    name="Escoba",
    call=_("Escoba!"),
    sweeps=ngettext_lazy("%(count)d\u00a0escoba", "%(count)d\u00a0escobas", "count"),
    how_many=_("How many escobas"),
    played_at=pgettext_lazy("to win", "at Escoba"),
    game_of=pgettext_lazy("a game", "of Escoba"),
    late=_("An escoba arrived after hand %(number)s was saved."),
    unseen=_("Another phone noted an escoba that this entry has not counted."),
    too_many=_("That is more escobas than one hand can hold."),
    not_noted=_("Who took which point was not noted, and there may have been more escobas."),
    coins_counted=_("Oros counted"),
    points=ChainMap(
        {
            "cards": POINTS["cards"]._replace(anchor="escoba"),
            "denari": Term(_("Coins (oros)"), "oros", "escoba"),
            "settebello": Term(_("Seven of coins"), pgettext_lazy("short", "7 of coins"), "escoba"),
            "primiera": Term(_("Most sevens"), pgettext_lazy("short", "sevens"), "escoba"),
            "scopas": Term(_("Escobas"), pgettext_lazy("short", "escobas"), "escoba"),
        },
        POINTS,
    ),
    questions=ChainMap(
        {
            "denari": Asking(
                _("Who took the most %(sign)s (oros)?"),
                _("Count the oros"),
                QUESTIONS["denari"].rule,
                _("How many %(sign)s (oros)?"),
                _("%(name)s, how many %(sign)s (oros)?"),
            ),
            "settebello": QUESTIONS["settebello"]._replace(
                ask=_("Who has the 7%(sign)s?"), step=_("Find the seven of coins")
            ),
            "primiera": Asking(
                _("Who took the most sevens?"),
                _("Count the sevens"),
                _("One point for the most sevens. On a tie, nobody scores it."),
            ),
        },
        QUESTIONS,
    ),
    problems={
        **_SEVEN_OF_COINS,
        "scopas-over-cards": _(
            "%(name)s: each escoba takes two cards, so this pile allows %(limit)d at most."
        ),
        "scopas-over-deck": _("That makes %(found)d escobas; a hand has room for %(limit)d at most."),
        "points-under-scopas": _(
            "%(name)s: the points include the escobas, so they come to %(limit)d or more."
        ),
    },
    anchor="escoba",
    suits="italian",
)

GAME_WORDS: Final = {"scopa": SCOPA, "chkobba": CHKOBBA, "escoba": ESCOBA}


def shared_words(rule_codes: Iterable[str]) -> GameWords:
    """For several sheets at once. A mix of games takes Scopa's words."""
    games = {HouseRules.from_code(code).game for code in set(rule_codes)}
    return GAME_WORDS[games.pop()] if len(games) == 1 else SCOPA
