"""A card as a small SVG, and in words."""

from collections.abc import Iterable

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.engine import Card

ITALIAN_COURTS = "FCR"
FIRST_COURT = 8
QUEEN_BELOW_JACK = {8: 9, 9: 8}
"""In Chkobba, these values have the face that the other has in Scopa."""


def suit_names() -> dict[str, str]:
    return {
        "coins": _("coins (diamonds)"),
        "cups": _("cups (hearts)"),
        "swords": _("swords (spades)"),
        "batons": _("batons (clubs)"),
    }


def spoken(cards: Iterable[Card], game: str = "scopa") -> str:
    ranks = {1: _("ace"), 8: _("jack"), 9: _("queen"), 10: _("king")}
    if game == "chkobba":
        # Italian calls Scopa's queen a knight, which a French deck does not have.
        ranks |= {8: pgettext("French suits", "queen"), 9: _("jack")}
    return ", ".join(
        _("%(rank)s of %(suit)s")
        % {"rank": ranks.get(card.value, card.value), "suit": suit_names()[card.suit]}
        for card in cards
    )


def _rank(value: int) -> SafeString:
    if value < FIRST_COURT:
        return format_html('<text x="20" y="22">{}</text>', "A" if value == 1 else value)
    letters = {"french": pgettext("jack, queen, king", "JQK"), "italian": ITALIAN_COURTS}
    return format_html_join(
        "",
        '<text class="{}" x="20" y="22">{}</text>',
        ((signs, courts[value - FIRST_COURT]) for signs, courts in letters.items()),
    )


def drawn(card: Card, marked: bool = False, game: str = "scopa") -> SafeString:
    return format_html(
        '<svg class="card {suit}{mark}" viewBox="0 0 40 58" aria-hidden="true">'
        '<rect x="1.5" y="1.5" width="37" height="55" rx="5"/>{rank}'
        '<use href="#i-{suit}" x="9" y="28" width="22" height="22"/></svg>',
        suit=card.suit,
        mark=" marked" if marked else "",
        rank=_rank(QUEEN_BELOW_JACK.get(card.value, card.value) if game == "chkobba" else card.value),
    )
