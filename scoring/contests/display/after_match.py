"""What a table's sheet shows once its match is over."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from scoring.common.database import snapshot
from scoring.common.html import digest_of
from scoring.common.refusals import Refusal
from scoring.contests.queries import read_play
from scoring.contests.wording import still_playing
from scoring.models import Contest
from scoring.sheets.game import Game
from scoring.sheets.match import InContest, Ruling

from .lines import ContestPage, MatchLine
from .whereabouts import Whereabouts, whereabouts


@dataclass(frozen=True)
class AfterMatch:
    """No key but the sheet's own is in here: links onward redirect, if the device has the table's card."""

    key: str
    names: tuple[str, ...]
    ruling: Ruling | None
    progress: str
    finished: bool
    waiting: str
    """How many tables are still playing, in words."""
    sides: tuple[Whereabouts, ...]
    """Where each side goes, once the next round is drawn or the contest is over."""
    round: int
    next_match: MatchLine | None
    """At this table."""
    someone_stays: bool
    someone_moves: bool
    may_watch: bool

    @classmethod
    def of(cls, game: Game, own: InContest, cards: Collection[str]) -> Self:
        """`cards` are the tables' keys that the reader's device has opened."""
        with snapshot():
            if not (contest := Contest.objects.filter(pk=own.contest).first()):
                raise Refusal("no-sheet")
            page = ContestPage(contest, play := read_play(contest), "")
        tables = list(contest.cards.filter(key__in=cards).values_list("number", flat=True)) if cards else []
        here = [match for match in play.matches if match.table == own.table]
        moved_on = play.round > own.round
        sides = [side for match in here if match.round == own.round for side in match.sides]
        latest = [match for match in here if match in play.in_play]
        next_tables = {match.table for match in play.in_play if moved_on and set(match.sides) & set(sides)}
        goes_on = latest and moved_on and not page.finished and own.table in tables
        return cls(
            key=game.key,
            names=game.names,
            ruling=own.ruling,
            progress=page.progress,
            finished=page.finished,
            waiting=still_playing(len(play.in_play)) if play.in_play else "",
            sides=tuple(
                whereabouts(page, play.by_id[side], own.table) for side in sides if moved_on or page.finished
            ),
            round=play.round,
            next_match=MatchLine.of(play, latest[0]) if goes_on else None,
            someone_stays=own.table in next_tables,
            someone_moves=bool(next_tables - {own.table}),
            may_watch=bool(tables),
        )

    @property
    def digest(self) -> str:
        return digest_of(repr(self))
