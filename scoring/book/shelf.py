"""The series that a device remembers. Its cookie holds two keys of each, so one deleted game loses none."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from scoring import device
from scoring.keys import replacement_keys
from scoring.sql import marks, rows
from scoring.tables import TABLES, Table

from .standings import Standings, read_standings
from .summary import Summary
from .times import in_utc

OPENED = """
    SELECT opened.scoring_key, opened.viewing_key, series.id, series.revision, series.title, series.games,
        series.standings, series.played_at,
        latest.scoring_key, latest.viewing_key, latest.uid, latest."table", latest.players, latest.summary,
        latest.target, latest.house_rules
    FROM scoring_sheet opened
    JOIN scoring_series series ON series.id = opened.series_id
    JOIN scoring_sheet latest ON latest.id = (
        SELECT MAX(id) FROM scoring_sheet WHERE series_id = opened.series_id AND line = opened.line)
    WHERE opened.scoring_key IN ({keys}) OR opened.viewing_key IN ({keys})"""


class Shelved(NamedTuple):
    """A series, and the latest game at this device's table."""

    keys: list[str]
    """Those that the device has opened, the last first."""
    can_score: bool
    series: int
    revision: int
    title: str
    games: int
    standings: Standings
    played_at: datetime | None
    key: str
    uid: str
    table: Table
    players: list[str]
    summary: Summary
    target: int
    house_rules: str


def _rows_by_key(keys: Sequence[str]) -> dict[str, Any]:
    found = rows(OPENED.format(keys=marks(keys)), [*keys, *keys]) if keys else []
    return {key: row for row in found for key in row[:2]}


def _living(keys: Sequence[str], secret: str) -> dict[str, Any]:
    """Each key that opens a sheet, in order, under the link that this device has given it since."""
    found = _rows_by_key(keys)
    later = {key: replacement_keys(key, secret) for key in keys if key not in found}
    found |= _rows_by_key([each for chain in later.values() for each in chain])
    return {each: found[each] for key in keys for each in later.get(key, [key]) if each in found}


def _shelved(opened: dict[str, Any]) -> Shelved:
    last, *earlier = opened
    scoring = [key for key, row in opened.items() if key == row[0]]
    spare = [key for key in scoring if key != last] or earlier
    *_, series, revision, title, games, standings, played_at = (row := opened[(scoring or [last])[0]])[:8]
    scoring_key, viewing_key, uid, code, players, summary, target, house_rules = row[8:]
    return Shelved(
        [last, *spare[:1]],
        bool(scoring),
        series,
        revision,
        title,
        games,
        read_standings(standings),
        in_utc(played_at),
        scoring_key if scoring else viewing_key,
        UUID(str(uid)).hex,
        TABLES[code],
        json.loads(players),
        Summary.read(summary, TABLES[code].sides),
        target,
        house_rules,
    )


def shelf(request: HttpRequest, *first: str) -> list[Shelved]:
    """The last opened first. It takes one query, or two if a key has stopped working, and reads no hand."""
    by_series: dict[int, dict[str, Any]] = {}
    for key, row in _living([*first, *device.recent_keys(request)], device.device_secret(request)).items():
        by_series.setdefault(row[2], {})[key] = row
    return [_shelved(opened) for opened in by_series.values()][: device.RECENT_SHEETS]


def remember(request: HttpRequest, response: HttpResponse, *opened: str) -> None:
    """Put these keys' series first on the device's shelf, and drop what no longer opens."""
    keys = device.recent_keys(request)
    if keys and list(opened) != keys[:1]:
        device.remember_keys(response, [key for each in shelf(request, *opened) for key in each.keys])
    else:
        device.remember_keys(response, [*opened, *keys])
