"""Each game's own words. What a game does not name for itself keeps the name in terms.py.

Sentences are whole, since a noun cannot be spliced into every language: "de scopas", but "d’escobas".
"""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Final

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy, pgettext, pgettext_lazy

from scoring.engine import HouseRules

from .terms import POINTS, QUESTIONS, Asking, Term

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True, eq=False)
class GameWords:
    name: str
    call: "StrOrPromise"
    sweeps: Any
    """Takes a `count`."""
    how_many: "StrOrPromise"
    """The start of a question about sweeps."""
    played_at: "StrOrPromise"
    game_of: "StrOrPromise"
    late: "StrOrPromise"
    too_many: "StrOrPromise"
    not_noted: "StrOrPromise"
    coins_counted: "StrOrPromise"
    """A column of the spreadsheet."""
    points: Mapping[str, Term]
    questions: Mapping[str, Asking]
    problems: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    """Messages that replace those in problems.py."""
    anchor: str = ""
    """Its section in the rules of Scopa."""
    suits: str = ""
    """The signs on its usual deck, for a reader who has not chosen."""
    sweep: str = "scopa"
    """What emptying the table is called."""
    motto: "StrOrPromise" = ""
    learn: "StrOrPromise" = ""
    guide: Mapping[str, "StrOrPromise"] = field(default_factory=dict)
    """In place of the guide's words in scripts.py."""
    sum_heading: "StrOrPromise" = ""
    """A column of the spreadsheet, if best cards are added up."""

    @property
    def code(self) -> str:
        return self.name.lower()

    @property
    def with_best_cards(self) -> "GameWords":
        """A sheet of Escoba may take up the setenta while its page is open, so its guide has those words."""
        return SETENTA if self is ESCOBA else self

    def count(self, sweeps: int) -> str:
        return str(self.sweeps % {"count": sweeps})


SCOPA: Final = GameWords(
    name="Scopa",
    motto=_("You play Scopa. It keeps the score."),
    learn=_("Learn Scopa in five minutes"),
    call=_("Scopa!"),
    sweeps=ngettext_lazy("%(count)d\u00a0scopa", "%(count)d\u00a0scopas", "count"),
    how_many=_("How many scopas"),
    played_at=pgettext_lazy("to win", "at Scopa"),
    game_of=pgettext_lazy("a game", "of Scopa"),
    late=_("A scopa arrived after hand %(number)s was saved."),
    too_many=_("That is more scopas than one hand can hold."),
    not_noted=_("Who took which point was not noted, and there may have been more scopas."),
    coins_counted=_("Coins counted"),
    points=POINTS,
    questions=QUESTIONS,
    sum_heading=_("Primiera sum"),
)

SCOPONE: Final = replace(
    SCOPA,
    name="Scopone",
    motto=_("You play Scopone. It keeps the score."),
    learn=_("Learn Scopone in five minutes"),
    played_at=pgettext_lazy("to win", "at Scopone"),
    game_of=pgettext_lazy("a game", "of Scopone"),
)

CHKOBBA: Final = GameWords(
    name="Chkobba",
    motto=_("You play Chkobba. It keeps the score."),
    learn=_("Learn Chkobba in five minutes"),
    sweep="chkobba",
    call=_("Chkobba!"),
    sweeps=ngettext_lazy("%(count)d\u00a0chkobba", "%(count)d\u00a0chkobbas", "count"),
    how_many=_("How many chkobbas"),
    played_at=pgettext_lazy("to win", "at Chkobba"),
    game_of=pgettext_lazy("a game", "of Chkobba"),
    late=_("A chkobba arrived after hand %(number)s was saved."),
    too_many=_("That is more chkobbas than one hand can hold."),
    not_noted=_("Who took which point was not noted, and there may have been more chkobbas."),
    coins_counted=_("Dinari counted"),
    points=ChainMap(
        {
            "cards": Term(_("Cards (karta)"), "karta", "cards"),
            "denari": Term(_("Diamonds (dinari)"), "dinari", "denari"),
            "settebello": Term("Sabaa el haya", "el haya", "settebello"),
            "primiera": Term("Barmila", "barmila", "primiera"),
            "scopas": Term(_("Chkobbas"), pgettext_lazy("short", "chkobbas"), "scopas"),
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
        "denari-sum": _("That makes %(found)d diamonds; the deck has %(limit)d. Count them again."),
        "denari-missing": _("Count the diamonds, or say who has the most."),
        "coins-over-cards": _(
            "%(name)s: more diamonds (%(found)d) than cards (%(limit)d). Check both counts."
        ),
        "too-few-coins": _(
            "%(name)s: among %(found)d cards, the diamonds number at least %(limit)d. Check both counts."
        ),
        "settebello-missing": _("Say who has the seven of diamonds."),
        "settebello-without-coins": _(
            "%(name)s: this pile has the seven of diamonds, yet no diamonds. Check both."
        ),
        "sevens-too-few": _("%(name)s: this pile holds the seven of diamonds, so it has at least one seven."),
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
    motto=_("You play Escoba. It keeps the score."),
    learn=_("Learn Escoba in five minutes"),
    sweep="escoba",
    call=_("Escoba!"),
    sweeps=ngettext_lazy("%(count)d\u00a0escoba", "%(count)d\u00a0escobas", "count"),
    how_many=_("How many escobas"),
    played_at=pgettext_lazy("to win", "at Escoba"),
    game_of=pgettext_lazy("a game", "of Escoba"),
    late=_("An escoba arrived after hand %(number)s was saved."),
    too_many=_("That is more escobas than one hand can hold."),
    not_noted=_("Who took which point was not noted, and there may have been more escobas."),
    coins_counted=_("Oros counted"),
    points=ChainMap(
        {
            "denari": Term(_("Coins (oros)"), "oros", "denari"),
            "settebello": Term(_("Seven of coins"), pgettext_lazy("short", "7 of coins"), "settebello"),
            "primiera": Term(_("Most sevens"), pgettext_lazy("short", "sevens"), "primiera"),
            "scopas": Term(_("Escobas"), pgettext_lazy("short", "escobas"), "scopas"),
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
        "denari-sum": _("That makes %(found)d oros; the deck has %(limit)d. Count them again."),
        "denari-missing": _("Count the oros, or say who has the most."),
        "coins-over-cards": _("%(name)s: more oros (%(found)d) than cards (%(limit)d). Check both counts."),
        "too-few-coins": _(
            "%(name)s: among %(found)d cards, the oros number at least %(limit)d. Check both counts."
        ),
        "settebello-missing": _("Say who has the seven of oros."),
        "settebello-without-coins": _("%(name)s: this pile has the seven of oros, yet no oros. Check both."),
        "sevens-too-few": _("%(name)s: this pile holds the seven of oros, so it has at least one seven."),
        "scopas-over-cards": _(
            "%(name)s: each escoba takes two cards, so this pile allows %(limit)d at most."
        ),
        "scopas-over-deck": _("That makes %(found)d escobas; a hand has room for %(limit)d at most."),
        "points-under-scopas": _(
            "%(name)s: the points include the escobas, so they come to %(limit)d or more."
        ),
    },
    anchor="escoba",
    suits="spanish",
)

SETENTA: Final = replace(
    ESCOBA,
    points={**ESCOBA.points, "primiera": Term("Setenta", "setenta", "setenta")},
    questions={
        **ESCOBA.questions,
        "primiera": QUESTIONS["primiera"]._replace(
            ask=_("Who wins the setenta?"), step=_("Work out the setenta")
        ),
    },
    problems={
        **ESCOBA.problems,
        "primiera-missing": _("Say who wins the setenta, or work it out."),
        "primiera-lacks-suit": _("%(name)s: this pile lacks a suit, so it cannot win the setenta."),
        "best-coin-settebello": _("The best oros disagree with who has the seven of oros."),
    },
    guide={
        "seven": _("Setenta: who has the 7%(sign)s?"),
        "already-know": _("Already know who wins the setenta?"),
        "takes": _("The setenta goes to %(name)s."),
        "nobody-takes": _("Nobody scores the setenta."),
    },
    sum_heading=_("Setenta sum"),
)

GAME_WORDS: Final = {words.code: words for words in (SCOPA, SCOPONE, CHKOBBA, ESCOBA)}


def words_for(rules: HouseRules) -> GameWords:
    return SETENTA if rules.setenta else GAME_WORDS[rules.game]


def shared_words(rule_codes: Iterable[str]) -> GameWords:
    """The words for several sheets at once. A mix of games takes Scopa's."""
    found = {words_for(HouseRules.from_code(code)) for code in set(rule_codes)}
    if len(found) == 1:
        return found.pop()
    return ESCOBA if found == {ESCOBA, SETENTA} else SCOPA


def usual_game() -> str:
    """What a reader of this language starts on."""
    # Translators: the game that your readers most likely play: scopa, scopone, chkobba or escoba.
    return pgettext("the usual game", "scopa")
