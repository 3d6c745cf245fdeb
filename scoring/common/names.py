"""Whether two names are one player, and a name inside plain text. core/players.js mirrors both."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from .limits import MAX_NAME

# Not every format character: the tags that tell England's flag from Scotland's do show.
INVISIBLE = re.compile(
    r"[\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
)
APOSTROPHES = re.compile("[’‘‛ʼʻʹ`´′＇]")
TURKISH_IS = re.compile("ı|i\u0307")
RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]")
LONGEST_SPELLING = 10 * MAX_NAME
"""Normalising takes a time that grows with the square of a run of accents. A longer text names nobody."""


def player_id(name: str, seat: int = 0) -> str:
    """An id that is equal for two spellings of one name. An unnamed seat's starts with a space."""
    if len(name) > LONGEST_SPELLING:
        return name
    letters = unicodedata.normalize("NFD", APOSTROPHES.sub("'", INVISIBLE.sub("", name))).casefold()
    words = TURKISH_IS.sub("i", letters).split()
    return unicodedata.normalize("NFC", " ".join(words)) or f" {seat}"


def as_namesake(text: str, nth: int) -> str:
    """The first Marco of a table is "marco", and the second " 2 marco"."""
    return text if nth == 1 else f" {nth} {text}"


def namesake_in(text: str) -> tuple[int, str]:
    """The reverse of `as_namesake`."""
    found = re.fullmatch(" ([2-6]) (.+)", text)
    return (int(found[1]), found[2]) if found else (1, text)


@lru_cache(maxsize=1024)
def _seated(names: tuple[str, ...]) -> tuple[str, ...]:
    so_far: Counter[str] = Counter()
    ids = []
    for seat, name in enumerate(names, 1):
        player = player_id(name, seat)
        so_far[player] += 1
        ids.append(as_namesake(player, so_far[player]))
    return tuple(ids)


def seated(names: Sequence[str]) -> tuple[str, ...]:
    """Each seat's player. Namesakes at one table are different players, told apart in seat order."""
    return _seated(tuple(names))


def in_text(name: str) -> str:
    """A name for plain text, which has no <bdi>: a right-to-left name would reorder its neighbours."""
    return f"\u2068{name}\u2069" if RIGHT_TO_LEFT.search(name) else name
