"""A whole series as its page reads it: every game's summary, and no hand."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import F

from scoring.models import Sheet
from scoring.refusals import Refusal
from scoring.tables import TABLES, Table
from scoring.wording.games import GameWords, shared_words

from .standings import Standings, read_standings
from .summary import Summary


class Listed(NamedTuple):
    key: str
    table: Table
    players: Sequence[str]
    summary: Summary


class Contents(NamedTuple):
    can_score: bool
    revision: int
    title: str
    standings: Standings
    games: list[Listed]
    """In the order of play. Those without a date come first, since they are from before dates were kept."""
    latest_key: str
    """That of the latest game at the opened sheet's table."""
    words: GameWords


def read_contents(key: str) -> Contents:
    if not (opened := Sheet.objects.opened_by([key]).select_related("series").first()):
        raise Refusal("no-sheet")
    can_score, series = opened.scoring_key == key, opened.series
    column = "scoring_key" if can_score else "viewing_key"
    # By the key again: one that was replaced since the first query must not be shown the new ones.
    sheets = Sheet.objects.filter(**{f"series__sheets__{column}": key}).annotate(key=F(column)).order_by("pk")
    found = sheets.values_list("key", "table", "players", "summary", "line", "house_rules", named=True)
    if not found:
        raise Refusal("no-sheet")
    games = [
        Listed(row.key, TABLES[row.table], row.players, Summary.read(row.summary, TABLES[row.table].sides))
        for row in found
    ]
    return Contents(
        can_score=can_score,
        revision=series.revision,
        title=series.title,
        standings=read_standings(series.standings),
        games=sorted(games, key=lambda game: game.summary.when or ""),
        latest_key=next(row.key for row in reversed(found) if row.line == opened.line),
        words=shared_words(row.house_rules for row in found),
    )
