"""What a cell of a pasted list holds: a name, something private, or a list's own marks."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Final

from babel.dates import get_month_names
from django.conf import settings

from scoring.common.names import INVISIBLE, player_id, unaccented
from scoring.common.values import one_line

WIDTHS: Final = ("abbreviated", "wide")
LONGEST_CELL = 300
"""A cell is cut here before any pattern reads it. It is far too long for a name either way."""

DAY = r"\d{1,4}[/.-]\d{1,2}[/.-]\d{2,4}|\d\d/\d\d"
TIME = r"\d{1,2}(?::\d\d){1,2}(?:\s?[ap]\.?\s?m\.?)?|\d{1,2}\s?h(?:\d\d)?\b"
DATE = re.compile(rf"(?:{DAY})(?:[ T,]+(?:{TIME}).{{0,12}})?|{TIME}", re.IGNORECASE)
DAY_AND_MONTH = re.compile(r"\d{1,2}(?:/\d{1,2}|[ -](\w+)\.?(?:[ -]\d{2,4})?)")
CHAT_STAMP = re.compile(
    rf"^(?:\[[^\]]{{0,20}}(?:{TIME})[^\]]{{0,20}}\]|(?:{DAY}),? (?:à )?(?:{TIME}) [-–])\s*"
    rf"(?:[^:]{{1,60}}:\s)?|^.{{1,60}}, \[(?:{DAY}),? (?:{TIME})\]\s*$",
    re.IGNORECASE,
)
EMAIL = r"(?:(?:e-?mail|mail|courriel|correo)\s?:\s?|mailto:)?[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+"
PHONE = (
    r"(?:\b(?:t[eé]l\w*|phone|cell\w*|m[oó]vil|mobile|portable|gsm)\W{0,3}|[📞☎📱]\ufe0f?\s?)?"
    r"(?<!\d)(?!(?:19|20)\d\d[ /-](?:19|20)\d\d\b(?![ .-]?\d))\(?\+?\(?\d(?:[ ()./–‑-]{0,3}\d){7,}"
)
PRIVATE = re.compile(rf"[(<\[]?(?:{EMAIL}|{PHONE})[)>\]]?", re.IGNORECASE)
LEFT_BEHIND = re.compile(r"^[\s,;:/|–—-]+|[\s,;:/|–—-]+$|[,;:/|–—-]\s*(?=[,;:/|&–—-])")

BULLET = re.compile(r"(?:[•·◦▪▫‣⁃●○■□►▶➤→✓✔✅☑]\ufe0f?|[-–—](?=\s|$|[^\W\d])|[*+>](?=\s|$))\s*")
NUMBER = re.compile(
    r"(?:[#(]?\d{1,3}\s?(?:[.):°º]+-?(?!\d)|[-–—/](?=\s|$))|#\d{1,3}\s|(?:\d\ufe0f?\u20e3|🔟)+)\s*"
)
MAYBE_NUMBER = re.compile(r"\d{1,3}(?:\s+|$|[-–—/](?!\d))")
"""It numbers a line only in a list that counts: "3 Mousquetaires" and "7-Up" may be names."""
FIGURE = re.compile(r"[#€$£]?\s?\d+(?:[.,]\d+)?\s?(?:[.)°€$£]|eur\w*)?", re.IGNORECASE)
EMPTY_SLOT = re.compile(r"[\s.…_?–—-]*|libre")
YES_OR_NO = re.compile(
    r"oui|non?|yes|si|[oysnx]|ok|true|false|vrai|faux|vero|falso|verdadero|[✓✔✅☑❌✗]"
    r"|(?:non? |im|un)?(?:payee?|paid|paga[td][oa])"
)

TITLE = re.compile(
    rf":$|{DAY}|{TIME}|\b(?:concours|tournoi|torneo|tournament|contest|campeonato|campionato|championnat|liste?|lista"
    r"|inscri\w+|iscri\w+)\b"
)
PARTNERS = re.compile(r"\s*[&+/,]\s*|\s(?:et|and|e|y|con|avec|[-–])\s")


def tidy(cell: str) -> str:
    """On one line. A line break in a cell stands between two partners."""
    lines = (" ".join(one_line(line).split()) for line in cell[:LONGEST_CELL].splitlines())
    text = " & ".join(line for line in lines if INVISIBLE.sub("", line).strip())
    return re.sub(rf"^(?:{INVISIBLE.pattern}|\s)+", "", text)


def without_private(text: str) -> str:
    """Without phone numbers and e-mail addresses, nor the punctuation that stood around them."""
    if DATE.fullmatch(text) or not PRIVATE.search(text):
        return text
    return " ".join(LEFT_BEHIND.sub("", PRIVATE.sub(" ", text)).split()).strip("& ")


def is_empty(text: str) -> bool:
    return bool(EMPTY_SLOT.fullmatch(unaccented(text)))


@cache
def _months() -> set[str]:
    names = (get_month_names(width, locale=code) for code, _ in settings.LANGUAGES for width in WIDTHS)
    return {unaccented(name).rstrip(".") for each in names for name in each.values()}


def is_date(text: str) -> bool:
    day = DAY_AND_MONTH.fullmatch(unaccented(text))
    return bool(DATE.fullmatch(text) or (day and (not day[1] or day[1] in _months())))


def is_name(text: str) -> bool:
    """As far as one cell shows. A column goes by most of its cells."""
    return not (
        is_empty(text) or is_date(text) or FIGURE.fullmatch(text) or YES_OR_NO.fullmatch(unaccented(text))
    )


def same_entrant(name: str) -> tuple[str, ...]:
    """Equal for two lines that name the same partners, in either order."""
    return tuple(sorted(part for part in PARTNERS.split(player_id(name)) if part))


def lookalikes(names: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Two lines that differ, and name the same partners."""
    first_spelt: dict[tuple[str, ...], str] = {}
    for name in names:
        if player_id(first := first_spelt.setdefault(same_entrant(name), name)) != player_id(name):
            yield first, name
