"""The series that a device remembers. Its cookie holds each one's own key, and its sheet last opened."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.http import HttpRequest, HttpResponse

from scoring import device
from scoring.game import Ruling
from scoring.keys import replacement_keys
from scoring.queries.on_device import Opened, opened_by
from scoring.tables import TABLES, Table
from scoring.times import in_utc

from .evenings import Evening, read_evening
from .standings import Standings, read_standings
from .summary import Summary


class KeptSeries(NamedTuple):
    """A series, and the latest game at this device's table."""

    keys: list[str]
    """Those that its cookie keeps."""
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
    id: int = 0
    own_key: str = ""
    """The series' own."""
    evening: Evening = Evening()
    is_match: bool = False
    """Of a contest."""


def _living(keys: Sequence[str], secret: str) -> dict[str, Opened]:
    """Each key that opens something, in order, under the link that this device has given it since."""
    found = opened_by(keys)
    later = {key: replacement_keys(key, secret) for key in keys if key not in found}
    found |= opened_by([each for chain in later.values() for each in chain])
    return {each: found[each] for key in keys for each in later.get(key, [key]) if each in found}


def _kept(by_key: dict[str, Opened]) -> KeptSeries:
    """From the keys that the device has of one series, the last opened first."""
    can_score = any(key == each.scoring_key for key, each in by_key.items())
    last_sheet = next((key for key, each in by_key.items() if each.is_sheet), None)
    opened = by_key[last_sheet or next(iter(by_key))]
    own_key = opened.series_scoring_key if can_score else opened.series_viewing_key
    table = TABLES[opened.table]
    summary = Summary.read(opened.summary, table.sides)
    if ruling := Ruling.of(opened):
        summary = summary._replace(totals=ruling.totals, winner=ruling.winner)
    return KeptSeries(
        keys=[last_sheet, own_key] if last_sheet else [own_key],
        can_score=can_score,
        series=opened.series,
        revision=opened.revision,
        title=opened.title,
        games=opened.games,
        standings=read_standings(opened.standings),
        played_at=in_utc(opened.played_at),
        key=opened.latest_scoring_key if can_score else opened.latest_viewing_key,
        uid=UUID(str(opened.uid)).hex,
        table=table,
        players=json.loads(opened.players),
        summary=summary,
        target=opened.target,
        house_rules=opened.house_rules,
        id=opened.id,
        own_key=own_key,
        evening=read_evening(opened.evening),
        is_match=bool(opened.match_id),
    )


def kept_series(request: HttpRequest, *first: str) -> list[KeptSeries]:
    """The last opened first. It takes one query, or two if a key has stopped working, and reads no hand."""
    by_series: dict[int, dict[str, Opened]] = {}
    for key, sheet in _living([*first, *device.recent_keys(request)], device.device_secret(request)).items():
        by_series.setdefault(sheet.series, {})[key] = sheet
    kept = [_kept(by_key) for by_key in by_series.values()]
    old_matches = [each.series for each in kept if each.is_match][device.RECENT_MATCHES :]
    return [each for each in kept if each.series not in old_matches][: device.RECENT_SHEETS]


def remember_all(response: HttpResponse, kept: Sequence[KeptSeries]) -> None:
    device.remember_keys(response, [key for each in kept for key in each.keys])


def remember(request: HttpRequest, response: HttpResponse, *opened: str) -> None:
    """Put these keys' series first among the device's, and drop what no longer opens.

    A sheet's key with its series' own, which is what the cookie keeps, may spare the query.
    """
    keys = device.recent_keys(request)
    if len(opened) == 2 and keys[:2] in ([], list(opened)):
        device.remember_keys(response, keys or opened)
    else:
        remember_all(response, kept_series(request, *opened))
