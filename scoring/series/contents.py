"""A series' games as its pages read them: each one's summary, and no hand."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from django.db.models import F, Q, QuerySet

from scoring.game import Game
from scoring.models import Series, Sheet
from scoring.names import seated
from scoring.refusals import Refusal
from scoring.tables import TABLES, Table
from scoring.wording.games import GameWords, shared_words

from .evenings import Evening, in_order_of_play, read_evening
from .standings import Standings, read_standings
from .summary import Summary

LOOKED_BACK = 40
"""How many of a series' games a won sheet looks through for its players' last results."""


class Listed(NamedTuple):
    key: str
    table: Table
    players: Sequence[str]
    summary: Summary
    id: int = 0

    @property
    def seated(self) -> tuple[str, ...]:
        """The id of each seat's player."""
        return seated(self.players)

    @property
    def sides(self) -> list[frozenset[str]]:
        """The ids of each side's players."""
        return [frozenset(side) for side in self.table.by_side(self.seated)]

    def side_of(self, player: str) -> int | None:
        players = self.seated
        return self.table.side_of(players.index(player) + 1) if player in players else None


class Contents(NamedTuple):
    can_score: bool
    revision: int
    title: str
    standings: Standings
    games: list[Listed]
    """In the order of play. Those without a date come first, since they are from before dates were kept."""
    latest_key: str
    """That of the latest game at the opened sheet's table, or else of the series."""
    words: GameWords
    key: str = ""
    """The series' own, with the same rights."""
    viewing_key: str = ""
    evening: Evening = Evening()


def _rows(sheets: QuerySet[Sheet], column: str, *more: str) -> QuerySet[Sheet, Any]:
    return sheets.annotate(key=F(column)).values_list(
        "id", "key", "table", "players", "summary", *more, named=True
    )


def _listed(rows: Iterable[Any]) -> list[Listed]:
    return in_order_of_play(
        Listed(
            row.key,
            TABLES[row.table],
            row.players,
            Summary.read(row.summary, TABLES[row.table].sides),
            row.id,
        )
        for row in rows
    )


def open_series(key: str) -> Series:
    """By one of its own two keys."""
    if series := Series.objects.filter(Q(scoring_key=key) | Q(viewing_key=key)).first():
        return series
    raise Refusal("no-sheet")


def _sheets_of(series: Series, column: str) -> QuerySet[Sheet]:
    """By its key again: one that was replaced since the first query must not be shown the new ones."""
    return Sheet.objects.filter(**{f"series__{column}": getattr(series, column)}).order_by("pk")


def contents_of(series: Series, can_score: bool, line: int | None = None) -> Contents:
    column = "scoring_key" if can_score else "viewing_key"
    if not (found := _rows(_sheets_of(series, column), column, "line", "house_rules")):
        raise Refusal("no-sheet")
    return Contents(
        can_score=can_score,
        revision=series.revision,
        title=series.title,
        standings=read_standings(series.standings),
        games=_listed(found),
        latest_key=next((row.key for row in reversed(found) if row.line == line), found[len(found) - 1].key),
        words=shared_words(row.house_rules for row in found),
        key=getattr(series, column),
        viewing_key=series.viewing_key,
        evening=read_evening(series.evening),
    )


def read_contents(key: str) -> Contents:
    """By a sheet's key."""
    if not (opened := Sheet.objects.opened_by([key]).select_related("series").first()):
        raise Refusal("no-sheet")
    return contents_of(opened.series, opened.scoring_key == key, opened.line)


def games_to_watch(series: Series, ids: Collection[int]) -> list[Listed]:
    """With their viewing keys."""
    return _listed(_rows(_sheets_of(series, "viewing_key").filter(pk__in=ids), "viewing_key"))


def latest_to_watch(series: Series) -> Listed:
    for game in _listed(_rows(_sheets_of(series, "viewing_key").reverse(), "viewing_key")[:1]):
        return game
    raise Refusal("no-sheet")


def games_up_to(game: Game) -> list[Listed]:
    """This one and the few before it."""
    sheets = Sheet.objects.filter(series=game.sheet.series_id, pk__lte=game.sheet.pk).order_by("-pk")
    return _listed(_rows(sheets, "viewing_key")[:LOOKED_BACK])
