"""The totals hand by hand, drawn against the target."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from scoring.common.html import sides_of

LEFT, RIGHT, TOP, BOTTOM = 26, 294, 10, 118
LABEL_HEIGHT = 12
MOST_TICKS = 10


@dataclass(frozen=True)
class Chart:
    names: tuple[str, ...]
    running: tuple[tuple[int, ...], ...]
    target: int
    written: bool = False
    """Whether a step is a hand written as points, which may stand for several."""

    def _x(self, hand: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * hand / (len(self.running) - 1))

    def _y(self, total: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * total / max(self.target, *self.running[-1]))

    @property
    def target_y(self) -> int:
        return self._y(self.target)

    @property
    def ticks(self) -> list[tuple[int, int]]:
        hands = len(self.running) - 1
        step = ceil(hands / MOST_TICKS)
        return [(hand, self._x(hand)) for hand in range(step, hands + 1, step)]

    def _label_heights(self) -> dict[int, int]:
        """The height of each side's label: at the end of its line, nudged apart where totals are close."""
        final = self.running[-1]
        heights, above = {}, TOP - LABEL_HEIGHT
        for rank, side in enumerate(sorted(range(len(final)), key=lambda side: -final[side])):
            lowest = BOTTOM + LABEL_HEIGHT - LABEL_HEIGHT * (len(final) - 1 - rank)
            heights[side + 1] = above = min(lowest, max(self._y(final[side]), above + LABEL_HEIGHT))
        return heights

    @property
    def lines(self) -> list[dict[str, Any]]:
        heights = self._label_heights()
        return [
            {
                "side": side,
                "points": " ".join(f"{self._x(hand)},{self._y(total)}" for hand, total in enumerate(totals)),
                "total": totals[-1],
                "end_y": self._y(totals[-1]),
                "label_y": heights[side.number],
                "text": ", ".join(map(str, totals[1:])),
            }
            for side, totals in zip(sides_of(self.names), zip(*self.running, strict=True), strict=True)
        ]
