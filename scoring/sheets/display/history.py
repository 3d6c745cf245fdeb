"""The hands of a sheet, newest first."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.common.wording.games import words_for
from scoring.common.wording.terms import HOUSE_RULES, score_line
from scoring.sheets.game import Game, PlayedHand, Scored

from .points import Row, deciding_sixes, figures, hand_table

SHOWN_AT_FIRST = 20


class Cell(NamedTuple):
    name: str
    points: int
    reasons: str


def _reasons(scored: Scored, side: int) -> Iterator[str]:
    """Why a side scored: "cards 23", "2 scopas"."""
    score, words = scored.score, words_for(scored.rules)
    if score.written:
        yield str(words.points["points"].brief)
    for point in (point for point, winner in score.awards.items() if winner == side):
        name = words.points[point].brief
        if sixes := deciding_sixes(scored, point):
            yield _("%(point)s on sixes") % {"point": name} + f"\u00a0{sixes}"
        else:
            yield f"{name}\u00a0{figures(scored, point)[side - 1] or ''}".strip()
    for point, counts in score.tallies.items():
        if (count := counts[side - 1]) and point != "points":
            yield words.count(count) if point == "scopas" else f"{words.points[point].brief}\u00a0{count}"


def point_cells(names: tuple[str, ...], scored: Scored) -> list[Cell]:
    sides = enumerate(zip(names, scored.score.points, strict=True), 1)
    return [Cell(name, points, " · ".join(_reasons(scored, side))) for side, (name, points) in sides]


class HandRow(NamedTuple):
    names: tuple[str, ...]
    hand: PlayedHand
    number: int = 0
    totals: tuple[int, ...] | None = None
    """After this hand; None if it does not count."""

    @property
    def cells(self) -> list[Cell]:
        return point_cells(self.names, self.hand.now)

    @property
    def table(self) -> Iterator[Row]:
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
    """Only whoever can put a removed hand back is shown it."""
    rows = []
    running, number = game.standing.running, len(game.hands)
    for hand in reversed(game.all_hands if everything else game.all_hands[-SHOWN_AT_FIRST:]):
        if not hand.removed:
            rows.append(HandRow(game.names, hand, number, running[number] if number < len(running) else None))
            number -= 1
        elif game.can_correct:
            rows.append(HandRow(game.names, hand))
    return rows
