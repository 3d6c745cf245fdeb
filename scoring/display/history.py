"""The hands of a sheet, newest first."""

from dataclasses import dataclass
from typing import Any

from scoring.game import Game, PlayedHand, Scored
from scoring.wording.games import GAME_WORDS
from scoring.words import HOUSE_RULES, POINTS, score_line

from .component import Component, sides_of
from .points import PointsTable, figures, hand_table

SHOWN_AT_FIRST = 20


@dataclass(frozen=True)
class HandPoints(Component):
    """Each side's points in a hand, with a tag for each reason."""

    template = "scoring/parts/hand_points.html"
    size = "inner"

    names: tuple[str, ...]
    scored: Scored
    totals: tuple[int, ...] | None = None
    """The running totals after it, on the sheet."""

    def _tags(self, side: int) -> list[str]:
        score, words = self.scored.score, GAME_WORDS[self.scored.rules.game]
        won = (
            (point, figures(self.scored, point)[side - 1]) for point, to in score.awards.items() if to == side
        )
        tags = [f"{words.points[point].brief}\u00a0{figure or ''}".strip() for point, figure in won]
        if count := score.scopas[side - 1]:
            tags.append(words.count(count))
        if extra := score.tallies.get("extra", (0,) * side)[side - 1]:
            tags.append(f"{POINTS['extra'].brief}\u00a0{extra}")
        return [str(POINTS["points"].brief), *tags] if score.written else tags

    @property
    def cells(self) -> list[dict[str, Any]]:
        return [
            {"side": side, "points": points, "tags": self._tags(side.number)}
            for side, points in zip(sides_of(self.names), self.scored.score.points, strict=True)
        ]


@dataclass(frozen=True)
class HandRow(Component):
    template = "scoring/parts/hand_row.html"

    scoring_path: str
    """Empty for a viewer."""
    names: tuple[str, ...]
    hand: PlayedHand
    number: int
    totals: tuple[int, ...] | None
    """After this hand; None if it does not count."""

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
        words = GAME_WORDS[self.hand.now.rules.game]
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
    path = game.path if game.can_score else ""
    for hand in reversed(game.all_hands if everything else game.all_hands[-SHOWN_AT_FIRST:]):
        if not hand.removed:
            rows.append(
                HandRow(path, game.names, hand, number, running[number] if number < len(running) else None)
            )
            number -= 1
        elif game.can_score:
            rows.append(HandRow(path, game.names, hand, 0, None))
    return rows
