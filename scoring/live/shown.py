"""What a sheet's page shows, in brief. While it stays the same, its phones need not hear of the series."""

import json
from typing import NamedTuple

from scoring.queries.revisions import figures_of, watched_sheets
from scoring.series.evenings import read_evening
from scoring.series.standings import read_standings


class Shown(NamedTuple):
    revision: int
    """The series', read last, so that it is no older than the rest."""
    brief: tuple[object, ...]


def shown_by(keys: set[str]) -> dict[str, Shown]:
    """A key that opens no sheet is left out."""
    sheets = watched_sheets(keys)
    figures = figures_of({sheet.series_id for sheet in sheets})
    shown = {}
    for sheet in sheets:
        if series := figures.get(sheet.series_id):
            players = json.loads(sheet.players)
            tables = (read_standings(series.standings), read_evening(series.evening).standings)
            tallies = [(each.won_by(players), each.played_by(players)) for each in tables]
            shown[sheet.key] = Shown(
                series.revision, (sheet.changed_in, sheet.viewing_key, sheet.latest, players, tallies)
            )
    return shown
