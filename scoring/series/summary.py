"""What a series needs of one game. It is stored, so that no page reads another game's hands."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple, Self

from scoring.engine import Score
from scoring.game import Game
from scoring.times import GAP, written


def _sitting(game: Game) -> list[int]:
    """A game that is taken up again a week later belongs to the later evening."""
    times = (game.sheet.started_at, *(hand.entered_at for hand in game.hands))
    seconds = sorted(int(time.timestamp()) for time in times if time)
    after_a_break = [later for earlier, later in pairwise(seconds) if later - earlier >= GAP]
    return [max(after_a_break, default=seconds[0]), seconds[-1]] if seconds else []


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
    sitting: Sequence[int] = ()
    """From and until when it was last played with no long break, in seconds since 1970; or empty."""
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
            sitting=_sitting(game),
            awards=_awards(scores, len(sides)),
            best_hands=[max((counts[side] for counts in scopas), default=0) for side in sides],
        )

    @classmethod
    def read(cls, text: str, sides: int) -> Self:
        """A sheet that a program stored by itself has none until the next start, and reads as empty."""
        return cls(*json.loads(text)) if text else cls([0] * sides, None, 0, [0] * sides, [], [], None)

    @property
    def text(self) -> str:
        return json.dumps(self, separators=(",", ":"))

    @property
    def date(self) -> datetime | None:
        return datetime.fromisoformat(self.when) if self.when else None
