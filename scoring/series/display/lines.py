"""The lists on a series' page: its games, folded into their evenings, and its records."""

from collections.abc import Collection, Iterator, Sequence
from datetime import tzinfo
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.common.links import sheet_path
from scoring.common.tables import seat_names, side_names
from scoring.common.times import shown
from scoring.common.wording.games import GameWords
from scoring.common.wording.terms import score_line
from scoring.series.statistics.games import ListedGame
from scoring.series.statistics.records import Record, Records
from scoring.series.statistics.rivalry import Rival, Rivalry
from scoring.series.statistics.standings import Standings
from scoring.sheets.evenings import by_evening, time_of


class GameLine(NamedTuple):
    key: str
    sides: list[tuple[str, int]]
    winner: int | None


def game_line(game: ListedGame) -> GameLine:
    sides = zip(side_names(game.table, game.players), game.summary.totals, strict=True)
    return GameLine(game.key, list(sides), game.summary.winner)


def evening_lines(
    games: Sequence[ListedGame],
    on_page: Collection[int],
    tonight: Collection[int],
    rivals: tuple[Rival, Rival] | None,
    zone: tzinfo,
) -> Iterator[dict[str, Any]]:
    """The evenings with a game `on_page`, the latest first. One on two pages has its whole score on both."""
    for evening in reversed(list(by_evening(games))):
        if not (listed := [game for game in evening if game.id in on_page]):
            continue
        first, start = evening[0].id, evening[0].played_from
        yield {
            "id": first,
            "day": _("Undated") if start is None else shown(time_of(start), zone, "yMMMEd"),
            "is_tonight": first in tonight,
            "played": len(evening),
            "score": score_line(Rivalry(evening, rivals).won) if rivals else "",
            "leaders": [] if rivals else Standings(game.result for game in evening).leaders,
            "games": [game_line(game) for game in reversed(listed)],
        }


class RecordLine(NamedTuple):
    kind: str
    label: str
    holder: str
    feat: str
    date: str
    path: str


def _feats(records: Records, words: GameWords) -> Iterator[tuple[str, str, Record, str]]:
    if record := records.streak:
        feat = ngettext("%(count)d win", "%(count)d wins", record.size) % {"count": record.size}
        yield "streak", _("Longest streak"), record, feat
    if record := records.win:
        yield "win", _("Biggest win"), record, score_line(record.score)
    if record := records.comeback:
        feat = _("from %(score)s") % {"score": score_line(record.score)}
        yield "comeback", _("Best comeback"), record, feat
    if record := records.scopas:
        yield "scopas", _("Most in one hand"), record, words.count(record.size)


def record_lines(records: Records, words: GameWords, zone: tzinfo) -> list[RecordLine]:
    lines = []
    for kind, label, record, feat in _feats(records, words):
        game, date = record.game, record.game.summary.date
        holders = " & ".join(seat_names(game.players)[seat - 1] for seat in record.seats)
        holder = holders or side_names(game.table, game.players)[record.side - 1]
        day = shown(date, zone) if date else ""
        lines.append(RecordLine(kind, label, holder, feat, day, sheet_path(game.key)))
    return lines
