"""The SQL that is written out: the three reads of a sheet, and what the watcher asks ten times a second.

The three reads take 0.5 ms, and 7 ms through the ORM. The ORM cannot join a table to a list of known
revisions, and without that join a poll of 1,000 series takes five times as long.
"""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db import connection
from django.db.models import Q

from scoring.common.database import rows
from scoring.models import Series, Sheet

SHEET_IN_ITS_SERIES = """
    SELECT sheet.*, series.revision, series.changed_at AS series_changed_at, series.title,
        series.scoring_key AS series_scoring_key, series.viewing_key AS series_viewing_key,
        latest.scoring_key AS latest_scoring_key, latest.viewing_key AS latest_viewing_key
    FROM scoring_sheet sheet
    JOIN scoring_series series ON series.id = sheet.series_id
    JOIN scoring_sheet latest ON latest.id = (
        SELECT MAX(id) FROM scoring_sheet WHERE series_id = sheet.series_id AND line = sheet.line)
    WHERE (sheet.scoring_key = %s OR sheet.viewing_key = %s) AND series.deleted_at IS NULL"""
HANDS = """
    SELECT serial, version, removed, entry, earlier, house_rules, entered_at, scorers, seen
    FROM scoring_hand WHERE sheet_id = %s ORDER BY position"""
TAPS = "SELECT uid, serial, side, device, taken_back FROM scoring_tap WHERE sheet_id = %s ORDER BY id"

# The database compares, so that quiet tables cost Python no rows. A deleted series has no revision.
CHANGES = """
    SELECT known.key, series.revision FROM {each} known
    LEFT JOIN scoring_series series ON series.id = CAST(known.key AS bigint)
    WHERE series.revision IS NULL OR series.revision <> CAST(known.value AS bigint)"""
# A sheet's page shows its own hands and names, its latest rematch, and the tally of its line-up.
WATCHED_SHEETS = """
    SELECT watched.key, sheet.series_id, series.revision, sheet.changed_in, sheet.viewing_key,
        CAST(sheet.players AS text) AS players,
        (SELECT MAX(id) FROM scoring_sheet WHERE series_id = series.id AND line = sheet.line) AS latest,
        (SELECT COUNT(lineup_winner) || ':' || SUM(lineup_winner) FROM scoring_sheet
            WHERE series_id = series.id AND lineup = sheet.lineup) AS tally
    FROM {each} watched JOIN scoring_sheet sheet ON sheet.id = COALESCE(
        (SELECT id FROM scoring_sheet WHERE scoring_key = watched.key),
        (SELECT id FROM scoring_sheet WHERE viewing_key = watched.key))
    JOIN scoring_series series ON series.id = sheet.series_id AND series.deleted_at IS NULL"""


class Shown(NamedTuple):
    series: int
    revision: int
    """The series'."""
    fingerprint: tuple[object, ...]
    """While this stays the same, a change to the series leaves the sheet's page as it is."""


def series_opened_by(key: str) -> Any:
    """The `id` and `revision` of the series that has this key, or whose sheet has it; else None."""
    has_key = Q(scoring_key=key) | Q(viewing_key=key)
    series = Series.objects.filter(deleted_at=None).values_list("id", "revision", named=True)
    of_a_sheet = series.filter(pk__in=Sheet.objects.filter(has_key).values("series_id"))
    return of_a_sheet.first() or series.filter(has_key).first()


def _about_each(sql: str, known: Mapping[Any, int]) -> list[Any]:
    each = "json_each(%s)" if connection.vendor == "sqlite" else "json_each_text(%s::json)"
    return rows(sql.format(each=each), [json.dumps(known)]) if known else []


def changed_series(known: dict[int, int]) -> dict[int, int]:
    """The revision of each series whose revision is not the known one."""
    return {int(row.key): row.revision or 0 for row in _about_each(CHANGES, known)}


def working_keys(keys: set[str]) -> dict[str, int]:
    """The series of each key that still opens a sheet or a series."""
    has_key = Q(scoring_key__in=keys) | Q(viewing_key__in=keys)
    sheets = Sheet.objects.opened_by(keys).values_list("series", "scoring_key", "viewing_key")
    series = Series.objects.filter(has_key, deleted_at=None).values_list("pk", "scoring_key", "viewing_key")
    return {key: row[0] for row in (*sheets, *series) for key in row[1:] if key in keys}


def shown_by(keys: set[str]) -> dict[str, Shown]:
    """A key that opens no sheet is left out."""
    return {
        row.key: Shown(
            row.series_id, row.revision, (row.changed_in, row.viewing_key, row.players, row.latest, row.tally)
        )
        for row in _about_each(WATCHED_SHEETS, dict.fromkeys(keys, 0))
    }
