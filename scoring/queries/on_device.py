"""The series that a device's keys open, each with the latest game at that key's table.

It is one statement, so that a key which is being replaced is never shown its successors. Through the ORM that
takes a subquery for each column of the latest game, and 20 times as long for 12 series.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from .sql import marks, rows

SERIES_AND_LATEST = """
    series.id AS series, series.revision, series.title, series.games, series.standings, series.played_at,
    latest.scoring_key AS latest_scoring_key, latest.viewing_key AS latest_viewing_key,
    latest.uid, latest."table", latest.players, latest.summary, latest.target, latest.house_rules, latest.id,
    series.evening, series.scoring_key AS series_scoring_key, series.viewing_key AS series_viewing_key,
    latest.match_id, ruled.points_1, ruled.points_2, ruled.forfeit"""
OPENED = f"""
    SELECT opened.scoring_key, opened.viewing_key, {SERIES_AND_LATEST}
    FROM scoring_sheet opened
    JOIN scoring_series series ON series.id = opened.series_id
    JOIN scoring_sheet latest ON latest.id = (
        SELECT MAX(id) FROM scoring_sheet WHERE series_id = opened.series_id AND line = opened.line)
    LEFT JOIN scoring_match ruled ON ruled.id = latest.match_id
    WHERE opened.scoring_key IN ({{keys}}) OR opened.viewing_key IN ({{keys}})"""
OPENED_WHOLE = f"""
    SELECT series.scoring_key, series.viewing_key, {SERIES_AND_LATEST}
    FROM scoring_series series
    JOIN scoring_sheet latest ON latest.id = (SELECT MAX(id) FROM scoring_sheet WHERE series_id = series.id)
    LEFT JOIN scoring_match ruled ON ruled.id = latest.match_id
    WHERE series.scoring_key IN ({{keys}}) OR series.viewing_key IN ({{keys}})"""


class Opened(NamedTuple):
    """The two keys of a sheet or a series, that series, and the latest game of that line or series."""

    scoring_key: str
    viewing_key: str
    series: int
    revision: int
    title: str
    games: int
    standings: str
    played_at: datetime | None
    latest_scoring_key: str
    latest_viewing_key: str
    uid: UUID | str
    table: str
    players: str
    summary: str
    target: int
    house_rules: str
    id: int
    evening: str
    series_scoring_key: str
    series_viewing_key: str
    match_id: int | None
    points_1: int | None
    points_2: int | None
    forfeit: int | None

    @property
    def is_sheet(self) -> bool:
        return self.scoring_key != self.series_scoring_key


def opened_by(keys: Sequence[str]) -> dict[str, Opened]:
    """Under both keys of each sheet or series. A key that opens nothing is left out."""
    sql = f"{OPENED} UNION ALL {OPENED_WHOLE}".format(keys=marks(keys))
    found = (Opened(**row._asdict()) for row in (rows(sql, [*keys] * 4) if keys else []))
    return {key: each for each in found for key in (each.scoring_key, each.viewing_key)}
