"""What a series needs of one game. It is stored, so that no page reads another game's hands."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, Self

from scoring.common.names import player_ids
from scoring.common.times import GAP, written
from scoring.engine import Score
from scoring.models import Sheet

from .game import Game

VERSION = 1
"""Raise it when `summarise` would give a stored game other values. The next start then derives them again."""
COLUMNS = (
    "was_won",
    "won_at",
    "summary",
    "summary_version",
    "winner",
    "lineup",
    "lineup_winner",
    "played_from",
    "played_until",
)
"""Those that `summarise` sets."""


def _awards(scores: Sequence[Score], sides: int) -> dict[str, list[int]]:
    taken: dict[str, list[int]] = {}
    for score in scores:
        if not score.written:
            for point, side in score.awards.items():
                taken.setdefault(point, [0] * (sides + 1))[side or 0] += 1
    return taken


class Summary(NamedTuple):
    totals: Sequence[int]
    winner: int | None
    hands: int
    scopas: Sequence[int]
    """For each side, in the hands that count."""
    comeback: Sequence[int]
    """The winner's total and the leader's when the winner was furthest behind; empty if never."""
    most_scopas: Sequence[int]
    """The most by one side in one hand, the side, and the hand's number; empty if none."""
    when: str | None
    """When its first hand was saved, or else when it was started. A rematch may wait a week for its hand."""
    written: bool = False
    """Whether a hand that counts was written as points, so that not all its scopas may be known."""
    awards: Mapping[str, Sequence[int]] = {}
    """For each point, in how many hands it went to nobody, and to each side. Written hands do not say."""
    best_hands: Sequence[int] = ()
    """For each side, its most scopas in one hand."""

    @classmethod
    def of(cls, game: Game) -> Self:
        standing = game.standing
        scores = [hand.now.score for hand in game.hands[: standing.counted]]
        scopas, sides = [score.scopas for score in scores], range(len(standing.totals))
        in_a_hand = (
            [count, side, number]
            for number, counts in enumerate(scopas, 1)
            for side, count in enumerate(counts, 1)
            if count
        )
        winner = standing.winner
        behind = (
            [totals[winner - 1], max(totals)]
            for totals in standing.running
            if winner and totals[winner - 1] < max(totals)
        )
        return cls(
            totals=list(standing.totals),
            winner=winner,
            hands=len(game.hands),
            scopas=[sum(counts[side] for counts in scopas) for side in sides],
            comeback=max(behind, key=lambda pair: pair[1] - pair[0], default=[]),
            most_scopas=max(in_a_hand, key=lambda found: found[0], default=[]),
            when=written(game.date),
            written=any(score.written for score in scores),
            awards=_awards(scores, len(sides)),
            best_hands=[max((counts[side] for counts in scopas), default=0) for side in sides],
        )

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(**json.loads(text))

    @property
    def date(self) -> datetime | None:
        return datetime.fromisoformat(self.when) if self.when else None


def _sides(sheet: Sheet) -> list[list[str]]:
    return [sorted(side) for side in sheet.seating.by_side(player_ids(sheet.players))]


def lineup_order(sheet: Sheet) -> list[int]:
    """For each side, its place in an order that is the same however these sides are seated."""
    sides = _sides(sheet)
    return [sorted(sides).index(side) for side in sides]


def set_lineup(sheet: Sheet) -> None:
    """Derive the columns that depend on the players' names."""
    sheet.lineup = hashlib.sha256(json.dumps(sorted(_sides(sheet))).encode()).hexdigest()[:16]
    sheet.lineup_winner = lineup_order(sheet)[sheet.winner - 1] if sheet.winner else None


def time_of_win(game: Game) -> datetime | None:
    """When the last hand that counts was saved, or with none when the game was started."""
    counted = game.hands[: game.standing.counted]
    return counted[-1].entered_at if counted else game.sheet.started_at


def _sitting(game: Game) -> list[int]:
    """The times of the run of play in which the game was first won, or else of its last run."""
    sheet = game.sheet
    if sheet.was_won and not sheet.won_at:
        return []
    times = (sheet.started_at, sheet.won_at, *(hand.entered_at for hand in game.hands))
    run: list[int] = []
    for second in sorted(int(time.timestamp()) for time in times if time):
        if run and second - run[-1] >= GAP:
            if sheet.won_at and sheet.won_at.timestamp() < second:
                break
            run = []
        run.append(second)
    return run


def summarise(game: Game) -> Sheet:
    """Set the COLUMNS of the game's sheet, and return it unsaved."""
    sheet, summary = game.sheet, Summary.of(game)
    if summary.winner and not sheet.was_won:
        sheet.was_won, sheet.won_at = True, time_of_win(game)
    sheet.summary = json.dumps(summary._asdict(), separators=(",", ":"))
    sheet.summary_version, sheet.winner = VERSION, summary.winner
    sitting = _sitting(game)
    sheet.played_from, sheet.played_until = min(sitting, default=None), max(sitting, default=None)
    set_lineup(sheet)
    return sheet
