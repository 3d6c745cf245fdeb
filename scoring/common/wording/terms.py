"""What the game's things are called on screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from babel.lists import format_list
from django.utils.translation import get_language, pgettext_lazy, to_locale
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Term(NamedTuple):
    """A point or a house rule: its name, a short one or a summary, and its anchor in the rules."""

    name: "StrOrPromise"
    brief: "StrOrPromise"
    anchor: str


class Asking(NamedTuple):
    """How the form and the guide ask for a point. %(sign)s is the sign of its suit."""

    ask: "StrOrPromise"
    step: "StrOrPromise"
    """The words on the main button, while this point is the next one."""
    rule: "StrOrPromise"
    how_many: "StrOrPromise" = ""
    how_many_for: "StrOrPromise" = ""


POINTS = {
    "cards": Term(_("Cards"), pgettext_lazy("short", "cards"), "cards"),
    "denari": Term(_("Denari"), pgettext_lazy("short", "denari"), "denari"),
    "settebello": Term(_("Settebello"), "settebello", "settebello"),
    "primiera": Term("Primiera", "primiera", "primiera"),
    "re_bello": Term(_("Re bello"), "re bello", "re-bello"),
    "napola": Term("Napola", "napola", "napola"),
    "scopas": Term(_("Scopas"), pgettext_lazy("standings", "scopas"), "scopas"),
    "extra": Term(_("Other points"), pgettext_lazy("short", "other"), "other-points"),
    "points": Term(_("Written as points"), pgettext_lazy("short", "as points"), "other-points"),
}
QUESTIONS = {
    "cards": Asking(
        _("Who took the most cards?"),
        _("Count the cards"),
        _("One point for the biggest pile. If the biggest piles are level, nobody scores it."),
        _("How many cards?"),
        _("%(name)s, how many cards?"),
    ),
    "denari": Asking(
        _("Who took the most %(sign)s (denari)?"),
        _("Count the denari"),
        _("One point for the most coins, the diamonds of an ordinary deck. On a tie, nobody scores it."),
        _("How many %(sign)s (denari)?"),
        _("%(name)s, how many %(sign)s (denari)?"),
    ),
    "settebello": Asking(
        _("Who has the 7%(sign)s (settebello)?"),
        _("Find the settebello"),
        _("One point for the pile that holds the seven of coins, or of diamonds in an ordinary deck."),
    ),
    "primiera": Asking(
        _("Who wins the primiera?"),
        _("Work out the primiera"),
        _("Each side adds up its best card in each suit, by this scale. The highest sum scores one point."),
    ),
    "re_bello": Asking(
        _("Who has the king of %(sign)s (re bello)?"),
        _("Find the re bello"),
        _("One point for the pile that holds the king of coins, or of diamonds in an ordinary deck."),
    ),
    "napola": Asking(
        _("Who has A, 2, 3 of %(sign)s (Napola)?"),
        _("Count the Napola"),
        _("Ace, 2 and 3 of coins score 3, and each next coin 1 more."),
        _("How many %(sign)s in a row, from the ace?"),
    ),
    # Where these decide the primiera, the form keeps that point's question.
    "sevens": Asking(
        "",
        _("Count the sevens"),
        _("One point for the most sevens, or for nobody on a tie."),
        _("How many sevens?"),
        _("%(name)s, how many sevens?"),
    ),
    "sixes": Asking(
        "",
        "",
        _(
            "One point for the most sevens, or if those are level, the most sixes. "
            "If both are level, nobody scores."
        ),
        _("How many sixes?"),
        _("%(name)s, how many sixes?"),
    ),
}
HOUSE_RULES = {
    "napola": Term("Napola", _("Ace, 2 and 3 of coins score 3, and each next coin 1 more."), "napola"),
    "re_bello": Term("Re bello", _("The king of coins scores 1."), "re-bello"),
    "missing_suit_zero": Term(
        _("Missing suit counts 0"), _("A primiera that lacks a suit still competes."), "missing-suit"
    ),
    "deck_36": Term(_("36 cards"), _("No twos, as in Corsica. For two or four players."), "deck-36"),
    "by_sevens": Term(
        _("Primiera by sevens"), _("The most sevens win it, then the most sixes."), "by-sevens"
    ),
    "win_by_two": Term(
        _("Win by two"), _("The winner needs the target and a lead of two points."), "win-by-two"
    ),
    "setenta": Term(
        "Setenta", _("The best card in each suit counts, in place of the most sevens."), "setenta"
    ),
}
SUIT_NAMES = {
    "coins": _("coins (diamonds)"),
    "cups": _("cups (hearts)"),
    "swords": _("swords (spades)"),
    "batons": _("batons (clubs)"),
}


def reader_locale() -> str:
    return to_locale(get_language())


def listed(items: Sequence[object]) -> str:
    return format_list([str(item) for item in items], locale=reader_locale())


def score_line(points: Sequence[int]) -> str:
    return "–".join(map(str, points))


def signed(difference: int) -> str:
    return f"{difference:+}".replace("-", "−") if difference else "0"
