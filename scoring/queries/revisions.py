"""What the watcher asks the database ten times a second. It imports no model, like the watcher.

The ORM cannot join a table to a list of known revisions. Without that join every quiet table costs Python a
row, and a look at 1,000 series takes five times as long.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from django.db import DatabaseError, InterfaceError, connection

from . import patience
from .sql import rows

FIND = """
    SELECT series_id, revision FROM scoring_sheet sheet JOIN scoring_series ON scoring_series.id = series_id
    WHERE sheet.scoring_key = %s OR sheet.viewing_key = %s"""
# The database compares, so that quiet tables cost Python no rows. A deleted series has no revision.
CHANGES = """
    SELECT known.key, series.revision FROM {each} known
    LEFT JOIN scoring_series series ON series.id = CAST(known.key AS bigint)
    WHERE series.revision IS NULL OR series.revision <> CAST(known.value AS bigint)"""
FIND_WHOLE = "SELECT id AS series_id, revision FROM scoring_series WHERE scoring_key = %s OR viewing_key = %s"
WORKING_KEYS = """
    SELECT watched.key FROM {each} watched
    WHERE EXISTS (SELECT 1 FROM scoring_sheet WHERE scoring_key = watched.key)
    OR EXISTS (SELECT 1 FROM scoring_sheet WHERE viewing_key = watched.key)
    OR EXISTS (SELECT 1 FROM scoring_series WHERE scoring_key = watched.key)
    OR EXISTS (SELECT 1 FROM scoring_series WHERE viewing_key = watched.key)"""
# A sheet's page shows its own hands and names, its latest rematch, and the tally of its line-up.
WATCHED_SHEETS = """
    SELECT watched.key, series.revision, sheet.changed_in, sheet.viewing_key,
        CAST(sheet.players AS text) AS players,
        (SELECT MAX(id) FROM scoring_sheet WHERE series_id = series.id AND line = sheet.line) AS latest,
        (SELECT COUNT(lineup_winner) || ':' || SUM(lineup_winner) FROM scoring_sheet
            WHERE series_id = series.id AND lineup = sheet.lineup) AS tally
    FROM {each} watched JOIN scoring_sheet sheet ON sheet.id = COALESCE(
        (SELECT id FROM scoring_sheet WHERE scoring_key = watched.key),
        (SELECT id FROM scoring_sheet WHERE viewing_key = watched.key))
    JOIN scoring_series series ON series.id = sheet.series_id"""


class Shown(NamedTuple):
    revision: int
    """The series'."""
    brief: tuple[object, ...]
    """While this stays the same, the sheet's phones need not hear of the series."""


def _rows(sql: str, params: Sequence[str]) -> list[Any]:
    try:
        with patience.waiting_at_most(patience.SECONDS):
            return rows(sql, params)
    except (DatabaseError, InterfaceError):
        connection.close()  # The next query opens a new one.
        raise


def series_opened_by(key: str) -> Any:
    """By a key of its own or a sheet's: its `series_id` and `revision`, or None."""
    return next(iter(_rows(FIND, [key, key]) or _rows(FIND_WHOLE, [key, key])), None)


def _about_each(sql: str, known: Mapping[Any, int]) -> list[Any]:
    each = "json_each(%s)" if connection.vendor == "sqlite" else "json_each_text(%s::json)"
    return _rows(sql.format(each=each), [json.dumps(known)]) if known else []


def changed_series(known: dict[int, int]) -> dict[int, int]:
    """The revision of each series whose revision is not the known one."""
    return {int(row.key): row.revision or 0 for row in _about_each(CHANGES, known)}


def working_keys(keys: set[str]) -> set[str]:
    return {row.key for row in _about_each(WORKING_KEYS, dict.fromkeys(keys, 0))}


def shown_by(keys: set[str]) -> dict[str, Shown]:
    """A key that opens no sheet is left out."""
    return {
        row.key: Shown(row.revision, (row.changed_in, row.viewing_key, row.players, row.latest, row.tally))
        for row in _about_each(WATCHED_SHEETS, dict.fromkeys(keys, 0))
    }
