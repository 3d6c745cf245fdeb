"""A rivalry in pictures: the tally, the last results, and a bar for each point."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from scoring.engine import LISTED
from scoring.names import player_id
from scoring.series.rivalry import Rivalry, Share
from scoring.wording.games import GameWords

from .component import isolated


class Mark(NamedTuple):
    """One result."""

    side: int
    name: str
    initial: str


def marks(results: Iterable[int], names: Sequence[str]) -> tuple[Mark, ...]:
    """Rivals who share an initial go by their sides' numbers, since colour alone tells nothing."""
    initials = [player_id(name)[:1].upper() for name in names]
    if initials[0] == initials[1]:
        initials = ["1", "2"]
    third_side = Mark(0, _("Another side"), "–")
    return tuple(Mark(side, names[side - 1], initials[side - 1]) if side else third_side for side in results)


class Bar(NamedTuple):
    point: str
    label: str
    first: int
    second: int
    """Both in per cent."""

    @classmethod
    def of(cls, point: str, share: Share, words: GameWords) -> Self:
        first, second = (round(100 * count / sum(share)) for count in (share.first, share.second))
        return cls(point, str(words.points[point].brief), first, second)


@dataclass(frozen=True)
class Duel:
    names: tuple[str, str]
    won: tuple[int, int]
    marks: tuple[Mark, ...]
    streak: int
    bars: tuple[Bar, ...]

    @classmethod
    def of(cls, rivalry: Rivalry, names: tuple[str, str], words: GameWords) -> Self:
        shares = rivalry.shares
        bars = (Bar.of(point.field, shares[point.field], words) for point in LISTED if point.field in shares)
        return cls(names, rivalry.won, marks(rivalry.last_results, names), rivalry.streak, tuple(bars))

    @property
    def in_form(self) -> str:
        return isolated(self.marks[-1].name)
