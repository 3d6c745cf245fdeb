"""Records in words, each with its date and the way to its game."""

from collections.abc import Iterator
from datetime import tzinfo
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.common.links import sheet_path
from scoring.common.tables import seat_names, side_names
from scoring.common.times import shown
from scoring.common.wording.games import GameWords
from scoring.common.wording.terms import score_line
from scoring.series.statistics.records import Record, Records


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
        yield (
            "comeback",
            _("Best comeback"),
            record,
            _("from %(score)s") % {"score": score_line(record.score)},
        )
    if record := records.scopas:
        yield "scopas", _("Most in one hand"), record, words.count(record.size)


def record_lines(records: Records, words: GameWords, zone: tzinfo) -> list[RecordLine]:
    lines = []
    for kind, label, record, feat in _feats(records, words):
        game, date = record.game, record.game.summary.date
        holders = " & ".join(seat_names(game.players)[seat - 1] for seat in record.seats)
        holder = holders or side_names(game.table, game.players)[record.side - 1]
        lines.append(
            RecordLine(kind, label, holder, feat, shown(date, zone) if date else "", sheet_path(game.key))
        )
    return lines
