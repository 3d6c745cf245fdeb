"""A season: its ranking, its dates, and the entrants that its next contest is offered."""

from datetime import datetime
from typing import NamedTuple, Self

from scoring.common.database import snapshot
from scoring.common.names import sort_key
from scoring.contests.cells import same_entrant
from scoring.contests.pairing.season import SeasonLine, season_standings
from scoring.contests.queries import date_of, read_play, season_of
from scoring.models import Contest

from .lines import ContestPage


class Season(NamedTuple):
    lines: list[SeasonLine]
    contests: int
    """Those that have begun."""
    dates: list[datetime]

    @classmethod
    def of(cls, contest: Contest) -> Self:
        with snapshot():
            begun = list(season_of(contest).filter(round__gt=0))
            lines = season_standings(map(read_play, begun), same_entrant)
            dates = sorted(filter(None, map(date_of, begun)))
        return cls(sorted(lines, key=lambda line: (line.rank, sort_key(line.name))), len(begun), dates)


def regulars(page: ContestPage) -> list[str]:
    """The season's entrants who are not on this contest's list. Where it is seeded, the best come first."""
    if not page.contest.season or page.finished:
        return []
    listed = {same_entrant(entrant.name) for entrant in page.play.entrants}
    names = [line.name for line in Season.of(page.contest).lines if same_entrant(line.name) not in listed]
    return names if page.contest.seeded else sorted(names, key=sort_key)
