"""The series that a device's keys open, each with the latest game at that key's table.

It is one statement, so that a key which is being replaced is never shown its successors. Through the ORM that
takes a subquery for each column of the latest game, and 20 times as long for 12 series.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from .sql import marks, rows

OPENED = """
    SELECT opened.scoring_key, opened.viewing_key, series.id AS series, series.revision, series.title,
        series.games, series.standings, series.played_at,
        latest.scoring_key AS latest_scoring_key, latest.viewing_key AS latest_viewing_key,
        latest.uid, latest."table", latest.players, latest.summary, latest.target, latest.house_rules
    FROM scoring_sheet opened
    JOIN scoring_series series ON series.id = opened.series_id
    JOIN scoring_sheet latest ON latest.id = (
        SELECT MAX(id) FROM scoring_sheet WHERE series_id = opened.series_id AND line = opened.line)
    WHERE opened.scoring_key IN ({keys}) OR opened.viewing_key IN ({keys})"""


class Opened(NamedTuple):
    """A sheet's two keys, its series, and the latest game of its line, as they are stored."""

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


def opened_by(keys: Sequence[str]) -> dict[str, Opened]:
    """Under both keys of each sheet. A key that opens nothing is left out."""
    found = rows(OPENED.format(keys=marks(keys)), [*keys, *keys]) if keys else []
    sheets = (Opened(**row._asdict()) for row in found)
    return {key: sheet for sheet in sheets for key in (sheet.scoring_key, sheet.viewing_key)}
