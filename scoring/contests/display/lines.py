"""A contest's matches, standings and podium, as its pages list them."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.common.names import in_text, sort_key
from scoring.common.wording.games import words_for
from scoring.common.wording.terms import HOUSE_RULES
from scoring.contests import wording
from scoring.contests.cells import lookalikes
from scoring.contests.pairing import formats
from scoring.contests.pairing.play import Entrant, Format, Match, Play, Stage
from scoring.contests.pairing.pools import Tie, going_on, knocked_out, ties, went_on
from scoring.contests.pairing.ranking import Line, places, pool_winners, standings
from scoring.contests.queries import date_of
from scoring.engine import HouseRules
from scoring.models import Contest
from scoring.sheets.display.picture import Row, picture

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
    terms: str
    """Its target and its number of games, where they are not the contest's."""


class NextRound(NamedTuple):
    number: int
    start_words: str
    target: int
    best_of: int
    best_of_choices: dict[int, str]
    """Empty unless it is in a knockout."""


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
        self.finished = formats.is_finished(play)
        self.last_round = formats.last_round(play)

    @property
    def format(self) -> tuple[str, str]:
        """The format's name, and the sentence that explains it."""
        plan, sizes = self.play.plan, formats.sizes_of(self.play)
        sentence = self.misfit or wording.format_sentence(plan, sizes, self.contest.target)
        return wording.format_name(plan, sum(sizes)), sentence

    @property
    def misfit(self) -> str:
        """Why round 1 cannot start as things are, if it cannot."""
        return "" if self.play.round else wording.why_not(self.play.plan, len(self.play.entrants))

    @property
    def is_short(self) -> bool:
        return len(self.play.entrants) < formats.MIN_ENTRANTS

    @property
    def by_seed(self) -> bool:
        return self.contest.seeded and not self.play.round

    @property
    def entrants(self) -> list[Entrant]:
        """In the reader's alphabet, or while they are being seeded in the list's own order."""
        if self.by_seed:
            return sorted(self.play.entrants, key=lambda entrant: entrant.lot)
        return sorted(self.play.entrants, key=lambda entrant: sort_key(entrant.name))

    @property
    def lookalikes(self) -> list[tuple[str, str]]:
        return list(lookalikes(entrant.name for entrant in self.play.entrants))

    @property
    def next_round(self) -> NextRound:
        play, in_knockout = self.play, formats.knockout_comes_next(self.play)
        return NextRound(
            number=play.round + 1,
            start_words=wording.start_words(play.round + 1, self.last_round, in_knockout),
            target=(play.matches[-1] if play.matches else self.contest).target,
            best_of=play.matches[-1].best_of if play.matches else 1,
            best_of_choices={games: wording.best_of_words(games) for games in formats.BEST_OF if in_knockout},
        )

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
        target, best_of = matches[0].target, matches[0].best_of
        terms = [_("to %(target)s") % {"target": target}] if target != self.contest.target else []
        terms += [wording.best_of_words(best_of)] if best_of > 1 else []
        played, byes = [each for each in lines if each.table], [each for each in lines if not each.table]
        return Round(name, played, byes, " · ".join(terms))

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
    def result(self) -> dict[str, object]:
        """The podium, to share."""
        rows = [
            Row(each.name, "", rank=place, leads=place == 1)
            for place, sharing in self.podium
            for each in sharing
        ]
        places = ", ".join(f"{row.rank}. {in_text(row.name)}" for row in rows)
        entrants = ngettext("%(num)d entrant", "%(num)d entrants", len(self.play.entrants))
        about = [self.words.name, entrants % {"num": len(self.play.entrants)}]
        return {"text": f"{in_text(self.title)} · {places}", "picture": picture(self.title, about, rows)}

    @cached_property
    def date(self) -> datetime | None:
        return date_of(self.contest)

    @property
    def is_between_stages(self) -> bool:
        return formats.leaves_the_first_stage(self.play) and not (self.play.in_play or self.finished)

    @property
    def ties(self) -> list[Tie]:
        """The ties that the organiser must settle before the next round."""
        return list(ties(self.play)) if self.is_between_stages else []

    @property
    def best_go_on(self) -> str:
        return wording.best_go_on(formats.knockout_size(self.play.plan, formats.sizes_of(self.play)))

    @cached_property
    def going_on(self) -> set[int]:
        """Who went on to the knockout, or is sure to."""
        if not self.is_between_stages:
            return went_on(self.play)
        level = {entrant.id for tie in self.ties for entrant in tie.level}
        return {entrant.id for entrant in going_on(self.play, level)} - level

    @cached_property
    def knocked_out(self) -> list[Entrant]:
        return knocked_out(self.play)
