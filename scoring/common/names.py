"""Whether two names are one player, and a name inside plain text. core/players.js mirrors both."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import count

from django.utils.translation import get_language

from .limits import MAX_NAME

# Not every format character: the tags that tell England's flag from Scotland's do show.
INVISIBLE = re.compile(
    r"[\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
)
APOSTROPHES = re.compile("[’‘‛ʼʻʹ`´′＇]")
TURKISH_IS = re.compile("ı|i\u0307")
RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]")
UNDECOMPOSED = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})
LONGEST_SPELLING = 10 * MAX_NAME
"""Normalising takes a time that grows with the square of a run of accents. A longer text names nobody."""


def player_id(name: str, seat: int = 0) -> str:
    """An id that is equal for two spellings of one name. An unnamed seat's starts with a space."""
    if len(name) > LONGEST_SPELLING:
        return name
    letters = unicodedata.normalize("NFD", APOSTROPHES.sub("'", INVISIBLE.sub("", name))).casefold()
    words = TURKISH_IS.sub("i", letters).split()
    return unicodedata.normalize("NFC", " ".join(words)) or f" {seat}"


def unaccented(name: str) -> str:
    """Without case or accents, to search by."""
    letters = unicodedata.normalize("NFD", player_id(name).translate(UNDECOMPOSED) if name else "")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def sort_key(name: str) -> tuple[str, str]:
    """The order of the reader's dictionary: É is an E, 2 comes before 10, and in Spanish Ñ follows N."""
    own = player_id(name)
    letters = unaccented(own.replace("ñ", "n~") if get_language() == "es" else own)
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), re.sub(r"^\W+", "", letters)), own


@lru_cache(maxsize=1024)
def _player_ids(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(player_id(name, seat) for seat, name in enumerate(names, 1))


def player_ids(names: Sequence[str]) -> tuple[str, ...]:
    """The id of each seat's player."""
    return _player_ids(tuple(names))


def numbered(name: str, number: int) -> str:
    """Such as "Marco (2)". A long name gives up its last letters."""
    ending = f" ({number})"
    return name[: MAX_NAME - len(ending)].rstrip() + ending


def own_names(names: Sequence[str], before: Sequence[str] = (), taken: Collection[str] = ()) -> list[str]:
    """A table's names, with a number for a second Marco. One who sat there `before` keeps the plain name.

    No new name has an id in `taken`.
    """
    own, ids = list(names), list(player_ids(names))
    stayed = [seat for seat, old in enumerate(player_ids(before)) if old == ids[seat]]
    for seat, name in enumerate(names):
        first = next((each for each in stayed if ids[each] == ids[seat]), ids.index(ids[seat]))
        if seat != first:
            choices = (numbered(name, number) for number in count(2))
            own[seat] = next(new for new in choices if (id := player_id(new)) not in ids and id not in taken)
            ids[seat] = player_id(own[seat])
    return own


def in_text(name: str) -> str:
    """A name for plain text, which has no <bdi>: a right-to-left name would reorder its neighbours."""
    return f"\u2068{name}\u2069" if RIGHT_TO_LEFT.search(name) else name
