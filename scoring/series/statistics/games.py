"""A series' games as its pages read them: each one's summary, and no hand."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet

from scoring.common.names import player_ids
from scoring.common.refusals import Refusal
from scoring.common.tables import TABLES, Table
from scoring.models import Series, Sheet
from scoring.sheets.summary import Summary

from .standings import Result


class ListedGame(NamedTuple):
    id: int
    key: str
    table: Table
    players: Sequence[str]
    summary: Summary
    played_from: int | None
    played_until: int | None

    @property
    def seated(self) -> tuple[str, ...]:
        """The id of each seat's player."""
        return player_ids(self.players)

    @property
    def sides(self) -> list[frozenset[str]]:
        """The ids of each side's players."""
        return [frozenset(side) for side in self.table.by_side(self.seated)]

    @property
    def result(self) -> Result:
        return Result(self.table, self.players, self.summary.winner, scopas=self.summary.scopas)

    def side_of(self, player: str) -> int | None:
        players = self.seated
        return self.table.side_of(players.index(player) + 1) if player in players else None


def list_games(sheets: QuerySet[Sheet], can_score: bool) -> list[ListedGame]:
    """Read these games in the order of play. Undated ones, from before dates were kept, come first."""
    key = "scoring_key" if can_score else "viewing_key"
    in_order = sheets.order_by(F("played_from").asc(nulls_first=True), "pk")
    rows = in_order.values("id", "table", "players", "summary", "played_from", "played_until", key=F(key))
    games = []
    for row in rows:
        parsed: dict[str, Any] = {"table": TABLES[row["table"]], "summary": Summary.read(row["summary"])}
        games.append(ListedGame(**{**row, **parsed}))
    return games


def open_series(key: str) -> Series:
    """The series that one of its own two keys opens."""
    if series := Series.objects.filter(Q(scoring_key=key) | Q(viewing_key=key), deleted_at=None).first():
        return series
    raise Refusal("no-sheet")
