"""Who takes each point of a hand. The browser's core mirrors this in points.js."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import sub

from .answers import Count, Pick
from .cards import NONE, Best, primiera_points
from .entry import Entry
from .house_rules import HouseRules
from .scheme import BY_FIELD, Kind, Point
from .sevens import sevens_winner


@dataclass(frozen=True, slots=True)
class Score:
    awards: dict[str, int | None]
    """For each point in play, the side that takes it, or None."""
    scopas: tuple[int, ...]
    points: tuple[int, ...]
    primiera_totals: tuple[int | None, ...] | None
    """None when the winner was picked. A side that is out has None."""
    napola_run: int = 0
    other_runs: dict[str, int] = field(default_factory=dict)
    """The length of each run in play, but for the Napola."""
    other_tallies: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """Each tally that is not all zeros, but for the scopas; and what a written hand leaves unexplained."""

    @property
    def written(self) -> bool:
        """Whether the hand was written as points, so that nobody knows who took which."""
        return "points" in self.other_tallies

    @property
    def tallies(self) -> dict[str, tuple[int, ...]]:
        return {"scopas": self.scopas, **self.other_tallies}

    def worth(self, point: str) -> int:
        """What the side that takes this point scores. For a tally, what each one scores."""
        if (described := BY_FIELD.get(point)) is None:
            return 1
        if described.kind is Kind.RUN:
            return described.worth * (self.napola_run if point == "napola" else self.other_runs.get(point, 0))
        return described.worth

    def taken(self, point: Point) -> tuple[int, ...]:
        """What each side scores from one point."""
        counts = [0] * len(self.scopas)
        if point.kind in (Kind.TALLY, Kind.WRITTEN):
            return tuple(point.worth * count for count in self.tallies.get(point.field, counts))
        if side := self.awards.get(point.field):
            counts[side - 1] = self.worth(point.field)
        return tuple(counts)

    def same_result(self, other: "Score") -> bool:
        """Whether the two agree on every point, however each was counted."""
        names = self.awards.keys() | other.awards.keys()
        same_awards = all(self.awards.get(name) == other.awards.get(name) for name in names)
        return same_awards and (self.tallies, self.points) == (other.tallies, other.points)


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
    return leader(count.counts) if count.known else picked_side(count.pick)


def score(entry: Entry, rules: HouseRules) -> Score:
    """Score an entry that has passed `check`."""
    return score_completed(entry.completed(rules), rules)


def score_completed(entry: Entry, rules: HouseRules) -> Score:
    if written := entry.written:
        unexplained = {"points": tuple(map(sub, written, entry.scopas))}
        unknown = [point.field for point in rules.points if point.kind not in (Kind.TALLY, Kind.WRITTEN)]
        return Score(dict.fromkeys(unknown), entry.scopas, written, None, other_tallies=unexplained)
    totals = tuple(primiera_total(cards, rules) for cards in entry.best) if entry.worked_out else None
    awards: dict[str, int | None] = {}
    runs: dict[str, int] = {}
    tallies: dict[str, tuple[int, ...]] = {}
    points = [0] * len(entry.scopas)
    for point in rules.points:
        worth = point.worth
        match point.kind:
            case Kind.MOST:
                side = _most(entry.count(point))
            case Kind.HOLDER:
                side = entry.holder(point)
            case Kind.PRIMIERA:
                side = leader(totals) if totals else picked_side(entry.pick(point))
            case Kind.SEVENS:
                side = picked_side(sevens_winner(entry, point))
            case Kind.WRITTEN:
                continue
            case Kind.RUN:
                side, runs[point.field] = entry.holder(point), entry.run(point) or 0
                worth *= runs[point.field]
            case Kind.TALLY:
                if any(tally := entry.tally(point)):
                    tallies[point.field] = tally
                    points = [had + worth * count for had, count in zip(points, tally, strict=True)]
                continue
        awards[point.field] = side
        if side:
            points[side - 1] += worth
    scopas, napola_run = tallies.pop("scopas", entry.scopas), runs.pop("napola", 0)
    return Score(awards, scopas, tuple(points), totals, napola_run, runs, tallies)


def deciding_figures(entry: Entry, rules: HouseRules, point: Point) -> tuple[int | None, ...]:
    """What decided an award in a completed entry, for each side, as far as it was counted."""
    point = rules.point(point.field) or point
    match point.kind:
        case Kind.MOST:
            return entry.count(point).counts
        case Kind.SEVENS:
            return entry.counts(point.ranks[0][0])
        case Kind.PRIMIERA:
            return tuple(None if None in cards else primiera_total(cards, rules) for cards in entry.best)
        case Kind.RUN:
            return tuple(entry.run(point) if side == entry.holder(point) else None for side in entry.sides)
    return (None,) * len(entry.sides)
