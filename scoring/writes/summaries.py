"""Keeping each game's summary, and its series' standings, equal to the entries."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple, Self

from django.db import transaction
from django.utils.translation import gettext as _

from scoring.game import Game
from scoring.limits import MAX_PLAYERS
from scoring.models import Series, Sheet
from scoring.queries.games import games_of, hands_of
from scoring.refusals import Refusal
from scoring.series.standings import Standings
from scoring.series.summary import Summary
from scoring.tables import TABLES


class Counted(NamedTuple):
    """A game as the standings have counted it. One without a summary has not been."""

    id: int
    table: str
    players: Sequence[str]
    summary: str

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(sheet.pk, sheet.table, tuple(sheet.players), sheet.summary)


def count_games(standings: Standings, games: Sequence[Counted], times: int = 1) -> int:
    """Returns the change in the number of games."""
    counted = [game for game in games if game.summary]
    for game in counted:
        table = TABLES[game.table]
        standings.count(table, game.players, Summary.read(game.summary, table.sides), times)
    return times * len(counted)


def require_few_players(standings: Standings, before: str = "{}") -> None:
    """A series that has more from an earlier release keeps them."""
    if len(standings.counts) > max(MAX_PLAYERS, len(json.loads(before))):
        message = _("This series is full: it takes %(most)d names at most. Start a new game apart.")
        raise Refusal("full", message % {"most": MAX_PLAYERS})


def recount(
    game: Game, out: Sequence[Counted], into: Sequence[Counted], played_at: datetime | None = None
) -> None:
    """Take some games out of the standings of this one's series, and put others in."""
    before, standings = game.in_series, Standings(game.in_series.standings_text)
    games = before.games + count_games(standings, out, -1) + count_games(standings, into)
    require_few_players(standings, before.standings_text)
    game.in_series = before._replace(games=games, standings_text=standings.text)
    if game.in_series != before or played_at:
        times = {"played_at": played_at} if played_at else {}
        Series.objects.filter(pk=game.sheet.series_id).update(games=games, standings=standings.text, **times)


def keep_summary(game: Game, before: Counted) -> None:
    """Call it under the lock, once the game's sheet or hands may have changed."""
    sheet = game.sheet
    now = Game(sheet, True, hands_of([sheet])[sheet.pk])
    sheet.summary = Summary.of(now).text
    if Counted.of(sheet) != before:
        sheet.save(update_fields=["summary"])
        played_at = now.hands[-1].entered_at if now.open_serial > game.open_serial else None
        recount(game, [before], [Counted.of(sheet)], played_at)


def rebuild(series: int) -> None:
    """Derive a series' summaries and standings afresh from its entries."""
    with transaction.atomic():
        if not Series.objects.select_for_update().filter(pk=series).first():
            return
        sheets = list(Sheet.objects.filter(series=series).order_by("pk"))
        for game in games_of(sheets, True):
            game.sheet.summary = Summary.of(game).text
        Sheet.objects.store(sheets, "summary")
        standings = Standings()
        count = count_games(standings, [Counted.of(sheet) for sheet in sheets])
        Series.objects.filter(pk=series).update(games=count, standings=standings.text)


def rebuild_missing() -> None:
    """For sheets from a format that had no summaries."""
    missing = list(Sheet.objects.filter(summary="").values_list("series", flat=True).distinct())
    for start in range(0, len(missing), 500):
        with transaction.atomic():
            for series in missing[start : start + 500]:
                rebuild(series)
