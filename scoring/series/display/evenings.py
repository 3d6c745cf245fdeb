"""One page of a series' games, folded into their evenings."""

from collections.abc import Collection, Sequence
from datetime import tzinfo
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.common.tables import side_names
from scoring.common.times import shown
from scoring.common.wording.terms import score_line
from scoring.series.statistics.games import Listed
from scoring.series.statistics.rivalry import Rival, Rivalry
from scoring.series.statistics.standings import Player, Standings
from scoring.sheets.evenings import by_evening, time_of


class GameLine(NamedTuple):
    key: str
    sides: list[tuple[str, int]]
    winner: int | None


class EveningLines(NamedTuple):
    id: int
    """That of its first game."""
    day: str
    is_tonight: bool
    played: int
    score: str
    """Between two rivals."""
    leaders: list[Player]
    """Otherwise."""
    games: list[GameLine]
    """Those on this page, the latest first."""


def game_line(game: Listed) -> GameLine:
    sides = zip(side_names(game.table, game.players), game.summary.totals, strict=True)
    return GameLine(game.key, list(sides), game.summary.winner)


def evening_lines(
    games: Sequence[Listed],
    on_page: Collection[int],
    tonight: Collection[int],
    rivals: tuple[Rival, Rival] | None,
    zone: tzinfo,
) -> list[EveningLines]:
    """The latest first. One that runs over two pages has its whole score on both."""
    lines = []
    for evening in by_evening(games):
        if not (listed := [game for game in evening if game.id in on_page]):
            continue
        first = evening[0]
        day = _("Undated") if first.played_from is None else shown(time_of(first.played_from), zone, "yMMMEd")
        lines.append(
            EveningLines(
                id=first.id,
                day=day,
                is_tonight=first.id in tonight,
                played=len(evening),
                score=score_line(Rivalry(evening, rivals).won) if rivals else "",
                leaders=[] if rivals else Standings(game.result for game in evening).leaders,
                games=[game_line(game) for game in reversed(listed)],
            )
        )
    return lines[::-1]
