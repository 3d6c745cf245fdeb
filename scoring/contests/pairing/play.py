"""A contest as it stands: its entrants, and the matches of the rounds that have started."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple


class Format(StrEnum):
    ROUNDS = "rounds"
    ALL = "all"
    POOLS = "pools"
    KNOCKOUT = "knockout"


class Stage(StrEnum):
    ROUNDS = "rounds"
    ALL = "all"
    POOLS = "pools"
    KNOCKOUT = "knockout"
    THIRD = "third"


class Plan(NamedTuple):
    """How a contest is played. A number is 0 where the organiser has left it at its usual value."""

    format: Format
    rounds: int = 0
    pool_size: int = 0
    qualify: int = 0
    share_third: bool = False
    seeded: bool = False

    @property
    def places(self) -> int:
        """How many go on to a knockout: from each pool, or from a first stage without pools."""
        if self.format is Format.KNOCKOUT:
            return 0
        return self.qualify or (2 if self.format is Format.POOLS else 0)


class Entrant(NamedTuple):
    id: int
    name: str
    lot: int = 0
    """Its place on the list, then in the draw. It settles whatever is only a matter of seeding."""
    pool: int | None = None
    left: int | None = None
    """1 for the first to withdraw, 2 for the second…"""


class Match(NamedTuple):
    id: int
    round: int
    stage: Stage
    table: int | None
    """None for a bye."""
    first: int
    second: int | None
    totals: tuple[int, int] = (0, 0)
    """Points, or in a match of several games the games won."""
    winner: int | None = None
    hands: int = 0
    """How many hands its sheets have."""
    forfeit: bool = False
    entered: bool = False
    """Whether its result is the organiser's, as a forfeit is."""
    walkover: bool = False
    """Whether its forfeit comes of a withdrawal."""
    target: int = 11
    best_of: int = 1
    margin: int = 0
    """Side 1's points less side 2's, as far as they are known."""

    @property
    def sides(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def is_bye(self) -> bool:
        return self.second is None

    @property
    def in_play(self) -> bool:
        return not self.is_bye and self.winner is None

    @property
    def has_score(self) -> bool:
        return not self.forfeit and (self.entered or self.hands > 0)

    @property
    def in_knockout(self) -> bool:
        return self.stage in (Stage.KNOCKOUT, Stage.THIRD)

    def opponent_of(self, entrant: int | None) -> int | None:
        return self.second if entrant == self.first else self.first

    @property
    def loser(self) -> int | None:
        return self.opponent_of(self.winner) if self.winner else None


def winner_of_bye(stage: Stage, entrant: int) -> int | None:
    """Where everybody meets everybody, a bye is only a rest."""
    return None if stage in (Stage.ALL, Stage.POOLS) else entrant


@dataclass(frozen=True)
class Play:
    plan: Plan
    entrants: tuple[Entrant, ...]
    matches: tuple[Match, ...] = ()
    """In the order in which they were drawn."""
    ended: bool = False
    """Whether the organiser has ended it early."""

    @property
    def format(self) -> Format:
        return self.plan.format

    @cached_property
    def knockout(self) -> list[Match]:
        return [match for match in self.matches if match.in_knockout]

    @cached_property
    def by_id(self) -> dict[int, Entrant]:
        return {entrant.id: entrant for entrant in self.entrants}

    @property
    def round(self) -> int:
        """The latest round that has started, or 0."""
        return self.matches[-1].round if self.matches else 0

    def of_round(self, number: int) -> list[Match]:
        return [match for match in self.matches if match.round == number]

    @cached_property
    def in_play(self) -> list[Match]:
        return [match for match in self.of_round(self.round) if match.in_play]

    def match_of(self, entrant: int) -> Match | None:
        """An entrant's match in the latest round."""
        return next((match for match in self.of_round(self.round) if entrant in match.sides), None)

    def pools(self) -> Iterator[list[Entrant]]:
        """Each pool's entrants. A format without pools has everybody in one."""
        for pool in sorted({entrant.pool or 0 for entrant in self.entrants}):
            yield [entrant for entrant in self.entrants if (entrant.pool or 0) == pool]
