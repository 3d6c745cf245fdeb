"""A season's ranking over its contests: by games won, then points difference."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from .play import Match, Play, Stage
from .ranking import places


@dataclass
class SeasonLine:
    name: str = ""
    """As it was last spelt."""
    rank: int = 0
    games_won: int = 0
    difference: int = 0
    played: set[int] = field(default_factory=set)
    """The positions of its contests in the season."""
    won: set[int] = field(default_factory=set)

    @property
    def merit(self) -> tuple[int, int]:
        return self.games_won, self.difference


def _games_won(match: Match, side: int) -> int:
    """A bye is a game won only where it counts as one in the standings."""
    if match.is_bye:
        return int(match.stage is Stage.ROUNDS)
    return match.totals[side] if match.best_of > 1 else int(match.sides[side] == match.winner)


def season_standings(contests: Iterable[Play], identity: Callable[[str], Hashable]) -> list[SeasonLine]:
    """`contests` come oldest first. Two names with the same `identity` are one entrant."""
    lines: dict[Hashable, SeasonLine] = {}
    for number, play in enumerate(contests):
        own = {each.id: lines.setdefault(identity(each.name), SeasonLine()) for each in play.entrants}
        final = places(play)
        for entrant in play.entrants:
            own[entrant.id].name = entrant.name
            own[entrant.id].played.add(number)
            if final.get(entrant.id) == 1:
                own[entrant.id].won.add(number)
        for match in (match for match in play.matches if match.winner):
            for side, pk in enumerate(match.sides):
                own[pk].games_won += _games_won(match, side)
                own[pk].difference += -match.margin if side else match.margin
    best_first = sorted(lines.values(), key=lambda line: line.merit, reverse=True)
    for place, line in enumerate(best_first):
        above = best_first[place - 1]
        line.rank = above.rank if place and above.merit == line.merit else place + 1
    return best_first
