"""A rivalry in pictures: the tally, the last results, and a bar for each point."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from scoring.common.html import isolated
from scoring.common.wording.games import GameWords
from scoring.engine import LISTED
from scoring.series.statistics.rivalry import Rivalry, Share
from scoring.sheets.tally import Mark, marks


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
