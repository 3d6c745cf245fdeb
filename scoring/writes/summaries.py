"""Keeping each game's summary, and its series' standings and latest evening, equal to the entries."""

import logging
import time
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple, Self

from django.db import transaction
from django.db.models import F, Q
from django.utils.translation import gettext as _

from scoring.game import Game
from scoring.limits import MAX_PLAYERS
from scoring.models import Series, Sheet
from scoring.queries.games import games_of, hands_of
from scoring.queries.updates import set_in_sheets
from scoring.refusals import Refusal
from scoring.series.contents import Listed
from scoring.series.evenings import Evening
from scoring.series.standings import Standings
from scoring.series.summary import Summary
from scoring.series.version import deriving_version
from scoring.tables import TABLES

PROGRESS_SECONDS = 2
SERIES_AT_ONCE = 100

logger = logging.getLogger(__name__)


class Counted(NamedTuple):
    """A game as the standings have counted it. One without a summary has not been."""

    id: int
    table: str
    players: Sequence[str]
    summary: str

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        return cls(sheet.pk, sheet.table, tuple(sheet.players), sheet.summary)

    @property
    def listed(self) -> Listed:
        table = TABLES[self.table]
        return Listed("", table, self.players, Summary.read(self.summary, table.sides), self.id)


def count_games(standings: Standings, games: Sequence[Counted], times: int = 1) -> int:
    """Returns the change in the number of games."""
    counted = [game.listed for game in games if game.summary]
    for game in counted:
        standings.count(game.table, game.players, game.summary, times)
    return times * len(counted)


def require_few_players(standings: Standings, before: str = "{}") -> None:
    """A series that has more from an earlier release keeps them."""
    if standings.names > MAX_PLAYERS and standings.names > Standings(before).names:
        message = _("This series is full: it takes %(most)d names at most. Start a new game apart.")
        raise Refusal("full", message % {"most": MAX_PLAYERS})


def _evening_after(game: Game, out: Sequence[Counted], into: Sequence[Counted]) -> Evening:
    """Starting a game and saving a hand read no other game. Seldom anything else needs to."""
    evening: Evening | None = Evening.read(game.in_series.evening_text)
    before, now = ({each.id: each.listed for each in games if each.summary} for games in (out, into))
    for pk in before | now:
        evening = evening and evening.after(before.get(pk), now.get(pk))
    stored = Sheet.objects.filter(series=game.sheet.series_id).values_list(*Counted._fields, named=True)
    return evening or Evening.latest(Counted(**row._asdict()).listed for row in stored)


def recount(
    game: Game, out: Sequence[Counted], into: Sequence[Counted], played_at: datetime | None = None
) -> None:
    """Take some games out of this one's series' figures, and put others in. Store their sheets first."""
    before, standings = game.in_series, Standings(game.in_series.standings_text)
    games = before.games + count_games(standings, out, -1) + count_games(standings, into)
    require_few_players(standings, before.standings_text)
    evening = _evening_after(game, out, into)
    game.in_series = before._replace(games=games, standings_text=standings.text, evening_text=evening.text)
    if game.in_series != before or played_at:
        Series.objects.filter(pk=game.sheet.series_id).update(
            games=games,
            standings=game.in_series.standings_text,
            evening=game.in_series.evening_text,
            played_at=played_at or evening.played_at,
        )


def keep_summary(game: Game, before: Counted) -> None:
    """Call it under the lock, once the game's sheet or hands may have changed."""
    sheet = game.sheet
    sheet.summary = Summary.of(Game(sheet, True, hands_of([sheet])[sheet.pk])).text
    sheet.changed_in = game.revision
    sheet.save(update_fields=["summary", "changed_in"])
    if Counted.of(sheet) != before:
        recount(game, [before], [Counted.of(sheet)])


def derived_from(games: Sequence[Counted]) -> dict[str, Any]:
    """The columns of a series that has these games."""
    standings, evening = Standings(), Evening.latest(game.listed for game in games)
    return {
        "games": count_games(standings, games),
        "standings": standings.text,
        "evening": evening.text,
        "played_at": evening.played_at,
        "derived_by": deriving_version(),
    }


def rebuild(series: int, *others: int) -> None:
    """Derive these series' summaries and standings afresh from their entries."""
    with transaction.atomic():
        rows = Series.objects.select_for_update().filter(pk__in=(series, *others)).order_by("pk")
        games: dict[int, list[Counted]] = {pk: [] for pk in rows.values_list("pk", flat=True)}
        sheets = list(Sheet.objects.filter(series__in=games).order_by("pk"))
        for game in games_of(sheets, True):
            game.sheet.summary = Summary.of(game).text
            games[game.sheet.series_id].append(Counted.of(game.sheet))
        set_in_sheets("summary", {sheet.pk: sheet.summary for sheet in sheets})
        for pk, counted in games.items():
            Series.objects.filter(pk=pk).update(**derived_from(counted))


def _with_progress(series: Sequence[int]) -> Iterator[int]:
    said = time.monotonic()
    for done, pk in enumerate(series):
        if time.monotonic() - said >= PROGRESS_SECONDS:
            logger.info("Deriving standings: %d of %d series.", done, len(series))
            said = time.monotonic()
        yield pk


def rebuild_missing() -> None:
    """Every series that another version derived, or that has a sheet without a summary."""
    without_summary = Sheet.objects.filter(summary="").values("series")
    outdated = Series.objects.filter(~Q(derived_by=deriving_version()) | Q(pk__in=without_summary))
    pending = _with_progress(list(outdated.order_by("pk").values_list("pk", flat=True)))
    while batch := list(islice(pending, SERIES_AT_ONCE)):
        rebuild(*batch)


def rebuild_all() -> int:
    """One series at a time, so that tables can save meanwhile. Open pages hear of it. Counts the series."""
    everything = list(Series.objects.order_by("pk").values_list("pk", flat=True))
    for series in _with_progress(everything):
        with transaction.atomic():
            rebuild(series)
            Series.objects.filter(pk=series).update(revision=F("revision") + 1)
    return len(everything)
