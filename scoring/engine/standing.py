"""Where a game stands after its hands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import repeat
from operator import add

from .points import leader


@dataclass(frozen=True, slots=True)
class Standing:
    running: tuple[tuple[int, ...], ...]
    """The totals at the start, then after each hand that counts."""
    winner: int | None
    called: bool
    """The winner was named by the table, not found by the score."""
    level: bool
    """The target is reached, but the leaders are level or too close: everybody plays another hand."""

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running[-1]

    @property
    def counted(self) -> int:
        """How many hands count. Those after the winning one do not."""
        return len(self.running) - 1


def standing(
    hands: Iterable[Sequence[int]],
    sides: int,
    target: int,
    called_winner: int | None = None,
    lead: int | Iterable[int] = 1,
) -> Standing:
    """Add up each hand's points. The target is checked after a whole hand, never in the middle.

    `lead` is how far ahead the winner must be: after any hand, or after each in turn.
    """
    running = [(0,) * sides]
    for points, needed in zip(hands, repeat(lead) if isinstance(lead, int) else lead, strict=False):
        totals = tuple(map(add, running[-1], points))
        running.append(totals)
        second, best = sorted(totals)[-2:]
        if best >= target and best - second >= needed and (winner := leader(totals)):
            return Standing(tuple(running), winner, called=False, level=False)
    called = called_winner is not None
    return Standing(tuple(running), called_winner, called, level=not called and max(running[-1]) >= target)
