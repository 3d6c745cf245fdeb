"""The hands of a sheet, newest first."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from scoring.caches import weight
from scoring.game import Game, PlayedHand, Scored
from scoring.wording.games import GameWords, words_for
from scoring.wording.terms import HOUSE_RULES, score_line

from .component import Component
from .points import PointsTable, deciding_sixes, figures, hand_table

SHOWN_AT_FIRST = 20


@lru_cache(maxsize=2048)
def _tag(language: str, words: GameWords, point: str, figure: int | None) -> str:
    """ "cards 23", "2 scopas". There are few of them, and translating is slow."""
    if point == "scopas" and figure:
        return words.count(figure)
    return f"{words.points[point].brief}\u00a0{figure or ''}".strip()


@dataclass(frozen=True)
class HandPoints(Component):
    """Each side's points in a hand, with a tag for each reason."""

    template = "scoring/parts/hand_points.html"
    size = "inner"

    names: tuple[str, ...]
    scored: Scored
    totals: tuple[int, ...] | None = None
    """The running totals after it, on the sheet."""

    def _award_tag(self, language: str, words: GameWords, point: str, side: int) -> str:
        if sixes := deciding_sixes(self.scored, point):
            return _("%(point)s on sixes") % {"point": words.points[point].brief} + f"\u00a0{sixes}"
        return _tag(language, words, point, figures(self.scored, point)[side - 1])

    @property
    def cells(self) -> list[tuple[int, str, int | None, int, str]]:
        """For each side: its number, its name, its total, its points and their reasons."""
        score, language = self.scored.score, get_language()
        words = words_for(self.scored.rules)
        tags = [[_tag(language, words, "points", None)] if score.written else [] for _name in self.names]
        for point, side in score.awards.items():
            if side:
                tags[side - 1].append(self._award_tag(language, words, point, side))
        for point, counts in score.tallies.items():
            for own, count in zip(tags, counts, strict=True):
                own += [_tag(language, words, point, count)] if count and point != "points" else []
        if self.totals and len(tags) >= 4:
            tags = [
                [] for _name in self.names
            ]  # The sheet's columns have no room: the hand's table has them.
        totals = self.totals or [None] * len(tags)
        return list(
            zip(self.scored.entry.sides, self.names, totals, score.points, map(" · ".join, tags), strict=True)
        )


@dataclass(frozen=True)
class HandRow(Component):
    template = "scoring/parts/hand_row.html"

    scoring_key: str
    """Empty for a viewer."""
    names: tuple[str, ...]
    hand: PlayedHand
    number: int
    totals: tuple[int, ...] | None
    """After this hand; None if it does not count."""

    @property
    def bytes_held(self) -> int:
        """Stated, since a sheet makes many rows. Each side has a name, a total, and two doubts at most."""
        return 700 * len(self.names) + self.hand.now.bytes_held + weight(self.hand.earlier)

    @property
    def points(self) -> HandPoints:
        return HandPoints(self.names, self.hand.now, self.totals)

    @property
    def table(self) -> PointsTable:
        return hand_table(self.hand.now, self.names)

    @property
    def score(self) -> str:
        return score_line(self.hand.now.score.points)

    @property
    def scopas(self) -> list[tuple[str, str]]:
        """For a removed hand: whoever enters it again cannot read these from the piles."""
        counts = zip(self.names, self.hand.now.score.scopas, strict=True)
        words = words_for(self.hand.now.rules)
        return [(name, words.count(count)) for name, count in counts if count]

    @property
    def earlier(self) -> str:
        return ", ".join(score_line(scored.score.points) for scored in self.hand.earlier)

    @property
    def house_rules(self) -> str:
        return ", ".join(str(HOUSE_RULES[rule].name) for rule in self.hand.now.rules.chosen)


def hand_rows(game: Game, everything: bool) -> list[HandRow]:
    rows = []
    running, number = game.standing.running, len(game.hands)
    key = game.key if game.can_correct else ""
    for hand in reversed(game.all_hands if everything else game.all_hands[-SHOWN_AT_FIRST:]):
        if not hand.removed:
            rows.append(
                HandRow(key, game.names, hand, number, running[number] if number < len(running) else None)
            )
            number -= 1
        elif key:
            rows.append(HandRow(key, game.names, hand, 0, None))
    return rows
