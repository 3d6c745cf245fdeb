"""The hands of a sheet, newest first."""

from dataclasses import dataclass
from typing import Any

from django.utils.translation import ngettext

from scoring.game import Game, PlayedHand, Scored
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

    def _tags(self, side: int) -> list[tuple[object, int | None]]:
        score = self.scored.score
        tags: list[tuple[object, int | None]] = [
            (POINTS[point].brief, figures(self.scored, point)[side - 1])
            for point, winner in score.awards.items()
            if winner == side
        ]
        if count := score.scopas[side - 1]:
            tags.append((ngettext("★ %(count)d scopa", "★ %(count)d scopas", count) % {"count": count}, None))
        return tags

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
        return HandPoints(self.names, self.hand.now)

    @property
    def table(self) -> PointsTable:
        return hand_table(self.hand.now, self.names)

    @property
    def score(self) -> str:
        return score_line(self.hand.now.score.points)

    @property
    def scopas(self) -> list[tuple[str, int]]:
        counts = zip(self.names, self.hand.now.entry.scopas, strict=True)
        return [(name, count) for name, count in counts if count]

    @property
    def running(self) -> str:
        return score_line(self.totals or ())

    @property
    def earlier(self) -> str:
        return ", ".join(score_line(scored.score.points) for scored in self.hand.earlier)

    @property
    def house_rules(self) -> str:
        return ", ".join(str(HOUSE_RULES[rule].name) for rule in self.hand.now.rules.chosen)


def just_removed(game: Game) -> PlayedHand | None:
    """The last hand, if it was removed. It shows above the form, where its undo is in sight."""
    return game.all_hands[-1] if game.all_hands and game.all_hands[-1].removed else None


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
        elif game.can_score and hand is not just_removed(game):
            rows.append(HandRow(path, game.names, hand, 0, None))
    return rows
