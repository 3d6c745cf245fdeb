"""The format `rounds`: each round pairs neighbours in the standings, who have not met."""

from collections.abc import Sequence
from itertools import combinations

from .formats import MAX_ENTRANTS
from .play import Play
from .ranking import Line, standings

A_WIN_APART = MAX_ENTRANTS**3
"""The cost of pairing across one win. It outweighs all differences in rank, so that wins come first."""

Pair = tuple[int, int | None]


def _closest_pairs(lines: Sequence[Line], met: set[frozenset[int]]) -> list[Pair] | None:
    """Pair the whole round at once, best first: pairing from the top can leave two who have met."""
    import networkx  # It takes a third of a second and 20 MB, and most servers never draw a round.

    graph: networkx.Graph[int] = networkx.Graph()
    for (place, one), (other_place, other) in combinations(enumerate(lines), 2):
        if {one.entrant.id, other.entrant.id} not in met:
            apart = A_WIN_APART * (one.won - other.won) ** 2 + (one.rank - other.rank) ** 2
            graph.add_edge(place, other_place, weight=apart)
    pairs = sorted(map(sorted, networkx.min_weight_matching(graph)))
    if 2 * len(pairs) < len(lines):
        return None
    return [(lines[one].entrant.id, lines[other].entrant.id) for one, other in pairs]


def pair_neighbours(play: Play) -> list[Pair] | None:
    """The next round's pairs, or None if withdrawals have left no pairing."""
    [everybody] = standings(play)
    lines = [line for line in everybody if not line.entrant.left]
    met = {frozenset(match.sides) for match in play.matches}

    def paired(some: Sequence[Line]) -> list[Pair] | None:
        ids = [line.entrant.id for line in some]  # Before the first round, they are in the lot's order.
        halves = zip(ids[: len(ids) // 2], ids[len(ids) // 2 :], strict=True)
        return _closest_pairs(some, met) if play.round else list(halves)

    if len(lines) % 2 == 0:
        return paired(lines) or None
    have_rested = {match.first for match in play.matches if match.is_bye}
    for resting in (line for line in reversed(lines) if line.entrant.id not in have_rested):
        if pairs := paired([line for line in lines if line is not resting]):
            return [*pairs, (resting.entrant.id, None)]
    return None
