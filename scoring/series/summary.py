"""What a series needs of one game. It is stored, so that no page reads another game's hands."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Self

from scoring.game import Game
from scoring.times import written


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

    @classmethod
    def of(cls, game: Game) -> Self:
        standing = game.standing
        scopas = [hand.now.score.scopas for hand in game.hands[: standing.counted]]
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
            scopas=[sum(counts[side] for counts in scopas) for side in range(len(standing.totals))],
            comeback=max(behind, key=lambda pair: pair[1] - pair[0], default=[]),
            most_scopas=max(in_a_hand, key=lambda found: found[0], default=[]),
            when=written(game.date),
            written=any(hand.now.score.written for hand in game.hands[: standing.counted]),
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
