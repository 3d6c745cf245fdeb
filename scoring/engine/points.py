"""Who takes each point of a hand. The browser's preview mirrors this in engine.js."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from .cards import NONE, Best, primiera_points
from .entry import Count, Entry, Pick
from .house_rules import HouseRules


@dataclass(frozen=True, slots=True)
class Score:
    awards: dict[str, int | None]
    """For each point in play, the side that takes it, or None."""
    scopas: tuple[int, ...]
    points: tuple[int, ...]
    primiera_totals: tuple[int | None, ...] | None
    """None when the winner was picked. A side that is out has None."""
    napola_run: int = 0

    def worth(self, point: str) -> int:
        return self.napola_run if point == "napola" else 1

    def same_result(self, other: "Score") -> bool:
        """Whether the two agree on every point, however each was counted."""
        names = self.awards.keys() | other.awards.keys()
        same_awards = all(self.awards.get(name) == other.awards.get(name) for name in names)
        return same_awards and (self.scopas, self.points) == (other.scopas, other.points)


def leader(values: Sequence[int | None]) -> int | None:
    """The side with the most. On a tie for first it is nobody: a third side does not inherit."""
    most = max((value for value in values if value is not None), default=None)
    if most is None or values.count(most) > 1:
        return None
    return values.index(most) + 1


def primiera_total(cards: Sequence[Best | None], rules: HouseRules) -> int | None:
    """The sum of a side's best cards, or None if lacking a suit puts it out."""
    if NONE in cards and not rules.missing_suit_zero:
        return None
    return sum(primiera_points(best) for best in cards if best is not None)


def picked_side(pick: Pick | None) -> int | None:
    return pick if isinstance(pick, int) else None


def _most(count: Count) -> int | None:
    return leader(count.known) if count.known else picked_side(count.pick)


def score(entry: Entry, rules: HouseRules) -> Score:
    """Score an entry that has passed `check`."""
    entry = entry.completed(rules)
    totals = tuple(primiera_total(cards, rules) for cards in entry.best) if entry.worked_out else None
    awards = {
        "cards": _most(entry.cards),
        "denari": _most(entry.denari),
        "settebello": entry.settebello,
        "primiera": leader(totals) if totals else picked_side(entry.primiera),
    }
    if rules.re_bello:
        awards["re_bello"] = entry.re_bello
    if rules.napola:
        awards["napola"] = entry.napola

    awarded = Score(awards, entry.scopas, (), totals, entry.napola_run or 0)
    points = list(entry.scopas)
    for point, side in awards.items():
        if side:
            points[side - 1] += awarded.worth(point)
    return replace(awarded, points=tuple(points))
