"""The series page: standings, records, and one page of games."""

from collections.abc import Iterator, Sequence
from datetime import timedelta, tzinfo
from itertools import groupby
from math import ceil
from typing import Any, NamedTuple

from babel.dates import format_date
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.links import sheet_path
from scoring.series.contents import Contents, Listed
from scoring.series.records import Record, best_comeback, biggest_win, longest_streak, most_scopas
from scoring.series.standings import Player
from scoring.tables import seat_names, side_names
from scoring.times import moment
from scoring.wording.games import GameWords
from scoring.wording.terms import reader_locale

from .dates import shown

GAMES_A_PAGE = 40
AN_EVENING = timedelta(hours=12)


class RecordLine(NamedTuple):
    kind: str
    label: str
    holder: str
    feat: str
    path: str


class GameLine(NamedTuple):
    key: str
    month: str
    day: str
    sides: list[tuple[str, int]]
    winner: int | None
    recent: bool


def player_name(player: Player) -> str:
    return player.name or _("Player %(seat)d") % {"seat": player.seat}


def _record_line(kind: str, label: str, record: Record, feat: str) -> RecordLine:
    game = record.game
    holders = " & ".join(seat_names(game.players)[seat - 1] for seat in record.seats)
    holder = holders or side_names(game.table, game.players)[record.side - 1]
    figures = {"count": record.size, "score": "–".join(map(str, record.score))}
    return RecordLine(kind, label, holder, feat % figures, sheet_path(game.key))


def _record_lines(games: Sequence[Listed], words: GameWords) -> Iterator[RecordLine]:
    if record := longest_streak(games):
        feat = ngettext("%(count)d win", "%(count)d wins", record.size)
        yield _record_line("streak", _("Longest streak"), record, feat)
    if record := biggest_win(games):
        yield _record_line("win", _("Biggest win"), record, "%(score)s")
    if record := best_comeback(games):
        yield _record_line("comeback", _("Best comeback"), record, _("from %(score)s"))
    if record := most_scopas(games):
        feat = words.count(record.size)
        yield _record_line("scopas", _("Most in one hand"), record, feat)


def _game_line(game: Listed, zone: tzinfo) -> GameLine:
    date = game.summary.date
    return GameLine(
        game.key,
        shown(date, zone, "yMMMM") if date else "",
        format_date(date.astimezone(zone).date(), "EEE d", reader_locale()) if date else "",
        list(zip(side_names(game.table, game.players), game.summary.totals, strict=True)),
        game.summary.winner,
        bool(date and date > moment(AN_EVENING)),
    )


def series_page(contents: Contents, number: int, zone: tzinfo) -> dict[str, Any]:
    """A page past the end is the last one: games may have been deleted since its link was made."""
    pages = ceil(len(contents.games) / GAMES_A_PAGE)
    number = min(number, pages)
    games = contents.games[::-1][(number - 1) * GAMES_A_PAGE : number * GAMES_A_PAGE]
    lines = (_game_line(game, zone) for game in games)
    players = contents.standings.players.values()
    return {
        "contents": contents,
        "zone": str(zone),
        "number": number,
        "pages": pages,
        "players": [(player_name(player), player) for player in players],
        "most_won": max((player.won for player in players), default=0),
        "written": any(game.summary.written for game in contents.games),
        "records": list(_record_lines(contents.games, contents.words)) if number == 1 else [],
        "months": [(month, list(its)) for month, its in groupby(lines, lambda line: line.month)],
    }
