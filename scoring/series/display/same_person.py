"""The question before a new game: is its Marco the one who is playing at another table tonight?"""

from collections.abc import Collection, Sequence
from itertools import count
from typing import NamedTuple

from scoring.common.names import numbered, player_id, player_ids
from scoring.common.tables import seat_names
from scoring.series.statistics.standings import standings_of
from scoring.sheets.evenings import tonight


class NameInPlay(NamedTuple):
    field: str
    name: str
    table: Sequence[str]
    """Who sits where that name is in play."""
    others: list[str]
    """Those of that name who have a number already, and are free to play."""
    newcomer: str
    """The name for somebody whom the series does not know."""


def _namesakes(name: str, known: Collection[str], busy: Collection[str]) -> tuple[list[str], str]:
    others, numbers = [], count(2)
    while (id := player_id(other := numbered(name, next(numbers)))) in known or id in busy:
        if id not in busy:
            others.append(other)
    return others, other


def names_in_play(series: int, players: Sequence[str]) -> list[NameInPlay]:
    """The seats to ask about. A whole table that starts afresh is plainly the same people."""
    if not (evening := tonight(series)):
        return []
    ids = player_ids(players)
    playing = evening.sheets.filter(winner=None).order_by("pk").values_list("players", flat=True)
    tables = {
        id: table for table in playing if set(player_ids(table)) != set(ids) for id in player_ids(table)
    }
    known, busy = standings_of(series).players, {*tables, *ids}
    return [
        NameInPlay(f"player_{seat}", name, seat_names(tables[id]), *_namesakes(name, known, busy))
        for seat, (name, id) in enumerate(zip(players, ids, strict=True), 1)
        if name and id in tables
    ]
