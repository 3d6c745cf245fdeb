"""A card as a small SVG, and in words."""

from collections.abc import Iterable

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from scoring.common.wording.terms import SUIT_NAMES
from scoring.engine import Card

ITALIAN_COURTS = "FCR"
FIRST_COURT = 8
PRINTED_ABOVE_VALUE = 2
"""Spanish courts say 10, 11 and 12."""
QUEEN_BELOW_JACK = {8: 9, 9: 8}
"""In Chkobba, these values have the face that the other has in Scopa."""


def spoken(cards: Iterable[Card], game: str = "scopa") -> str:
    ranks = {1: _("ace"), 8: _("jack"), 9: _("queen"), 10: _("king")}
    if game == "chkobba":
        # Italian calls Scopa's queen a knight, which a French deck does not have.
        ranks |= {8: pgettext("French suits", "queen"), 9: pgettext("French suits", "jack")}
    card_name = _("%(rank)s of %(suit)s")
    names = ({"rank": ranks.get(card.value, card.value), "suit": SUIT_NAMES[card.suit]} for card in cards)
    return ", ".join(card_name % each for each in names)


def _face(value: int, suit: str) -> SafeString:
    """A card's face, drawn for every kind of deck. The stylesheet shows the one that the reader chose."""
    sign = format_html('<use href="#i-{}" x="9" y="28" width="22" height="22"/>', suit)
    if value == 1:
        return format_html(
            '<text class="unless-spanish" x="20" y="22">A</text>'
            '<text class="spanish" x="20" y="22">1</text>{}',
            sign,
        )
    if value < FIRST_COURT:
        return format_html('<text x="20" y="22">{}</text>{}', value, sign)
    return format_html(
        '<g class="french"><text x="20" y="22">{letter}</text>{sign}</g>'
        '<g class="italian"><text class="spanish" x="12" y="15">{printed}</text>'
        '<use href="#i-{suit}" x="23" y="4" width="13" height="13"/>'
        '<use href="#court-{court}" x="4" y="16" width="32" height="38"/></g>',
        letter=pgettext("jack, queen, king", "JQK")[value - FIRST_COURT],
        sign=sign,
        printed=value + PRINTED_ABOVE_VALUE,
        suit=suit,
        court=ITALIAN_COURTS[value - FIRST_COURT],
    )


def drawn(card: Card, marked: bool = False, game: str = "scopa") -> SafeString:
    value = QUEEN_BELOW_JACK.get(card.value, card.value) if game == "chkobba" else card.value
    return format_html(
        '<svg class="card {suit}{mark}" viewBox="0 0 40 58" aria-hidden="true">'
        '<rect x="1.5" y="1.5" width="37" height="55" rx="5"/>{face}</svg>',
        suit=card.suit,
        mark=" marked" if marked else "",
        face=_face(value, card.suit),
    )
