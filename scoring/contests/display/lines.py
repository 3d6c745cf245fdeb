"""A contest's matches, standings and podium, as its pages list them."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.common.wording.games import words_for
from scoring.common.wording.terms import HOUSE_RULES
from scoring.contests import wording
from scoring.contests.pairing.draw import leaves_the_pools
from scoring.contests.pairing.formats import is_finished, last_round
from scoring.contests.pairing.play import Entrant, Format, Match, Play, Stage
from scoring.contests.pairing.pools import Tie, ties
from scoring.contests.pairing.ranking import Line, places, pool_winners, standings
from scoring.engine import HouseRules
from scoring.models import Contest

PODIUM = 3


class MatchLine(NamedTuple):
    id: int
    table: int | None
    sides: tuple[tuple[str, int | str], ...]
    winner: int | None
    """The side that won: 1 or 2."""
    state: str
    stake: str
    """Its pool, or that it is for third place."""
    withdrawn: tuple[bool, ...]
    """Whether each side has withdrawn."""

    @classmethod
    def of(cls, play: Play, match: Match) -> "MatchLine":
        names = [play.by_id[side].name for side in match.sides]
        withdrawn = tuple(bool(play.by_id[side].left) for side in match.sides)
        if match.is_bye:
            return cls(match.id, None, ((names[0], ""),), None, wording.bye_words(match.stage), "", withdrawn)
        pool = wording.pool_name(play.by_id[match.first].pool)
        stakes = {Stage.THIRD: _("Third place"), Stage.POOLS: pool}
        return cls(
            id=match.id,
            table=match.table,
            sides=tuple(zip(names, match.totals if match.has_score or match.forfeit else "––", strict=True)),
            winner=match.sides.index(match.winner) + 1 if match.winner else None,
            state=wording.match_state(match),
            stake=stakes.get(match.stage, ""),
            withdrawn=withdrawn,
        )


class Round(NamedTuple):
    name: str
    matches: list[MatchLine]
    byes: list[MatchLine]


def title_of(contest: Contest) -> str:
    of_game = words_for(HouseRules.from_code(contest.house_rules)).game_of
    return contest.title or _("A contest %(of_game)s") % {"of_game": of_game}


class ContestPage:
    """What a contest's templates show. `key` is the one that the reader came with."""

    def __init__(self, contest: Contest, play: Play, key: str) -> None:
        self.contest, self.play, self.key = contest, play, key
        self.organises = key == contest.organiser_key
        self.rules = HouseRules.from_code(contest.house_rules)
        self.words = words_for(self.rules)
        self.title = title_of(contest)
        self.progress = wording.progress(play)
        self.finished = is_finished(play)
        self.last_round = last_round(play)

    @property
    def format(self) -> tuple[str, str]:
        """The format's name, and the sentence that explains it."""
        format, rounds = self.play.format, self.last_round
        sentence = wording.format_sentence(format, len(self.play.entrants), rounds, self.contest.target)
        return wording.format_name(format, rounds), sentence

    @property
    def game(self) -> str:
        """ "Scopa · to 11 · Napola"."""
        target = _("to %(target)s") % {"target": self.contest.target}
        rules = [str(HOUSE_RULES[rule].name) for rule in self.rules.chosen]
        return " · ".join([self.words.name, target, *rules])

    def round(self, number: int) -> Round:
        matches = self.play.of_round(number)
        lines = [MatchLine.of(self.play, match) for match in matches]
        name = wording.round_name(number, self.last_round, matches[0].in_knockout)
        return Round(name, [each for each in lines if each.table], [each for each in lines if not each.table])

    @cached_property
    def standings(self) -> list[tuple[str, list[Line]]]:
        """Each pool's name and lines. A plain knockout has no standings."""
        if not self.play.round or self.play.format is Format.KNOCKOUT:
            return []
        return [(wording.pool_name(pool[0].entrant.pool), pool) for pool in standings(self.play)]

    @cached_property
    def places(self) -> dict[int, int]:
        return places(self.play)

    @cached_property
    def pool_winners(self) -> list[Entrant]:
        return pool_winners(self.play)

    @property
    def podium(self) -> Iterator[tuple[int, list[Entrant]]]:
        for place in range(1, PODIUM + 1):
            if sharing := [self.play.by_id[each] for each, own in self.places.items() if own == place]:
                yield place, sharing

    @property
    def ties(self) -> list[Tie]:
        """The ties that the organiser must settle before the next round."""
        return list(ties(self.play)) if leaves_the_pools(self.play) and not self.play.in_play else []
