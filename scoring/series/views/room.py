"""A series on a room's screen. It only reads, and leaves no trace on the device."""

import re
from typing import Any

from django.db.models import Min, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.common.database import snapshot
from scoring.common.links import keyed_url
from scoring.models import Series
from scoring.series.display.room import on_the_wall, series_room
from scoring.series.statistics.games import ListedGame, list_games, open_series
from scoring.sheets.display.scoreboard import scoreboard
from scoring.sheets.evenings import Evening, latest_evening
from scoring.sheets.queries import open_game
from scoring.sheets.views.scoreboard import screen_fragment


def _latest_games(evening: Evening) -> list[ListedGame]:
    """Those that are unfinished, and those played since any of them was, or else the last one won."""
    unfinished = evening.sheets.filter(winner=None).aggregate(since=Min("played_until", default=evening.end))
    last_won = evening.sheets.exclude(winner=None).order_by("-played_until", "-pk")[:1]
    recent = Q(played_until__gte=unfinished["since"]) | Q(pk__in=last_won)
    return list_games(evening.sheets.filter(recent), can_score=False)


def _followed(series: Series, enlarged: str) -> int | None:
    """The game that was enlarged, or its latest rematch."""
    chosen = series.sheets.filter(pk=enlarged if re.fullmatch("[0-9]{1,18}", enlarged) else 0)
    return (
        series.sheets.filter(line__in=chosen.values("line"))
        .values_list("pk", flat=True)
        .order_by("pk")
        .last()
    )


def _room_screen(series: Series, enlarged: str) -> dict[str, Any]:
    """The evening's games beside its standings. Sides that never change get their game's own screen."""
    evening, address = latest_evening(series.pk), keyed_url("room", series.viewing_key)
    latest = series.sheets.in_use().order_by("pk").last() or series.sheets.latest("pk")
    games = _latest_games(evening) if evening else []
    tables = on_the_wall(games) if evening and evening.is_tonight else []
    if not evening or (len(tables) < 2 and not series.sheets.exclude(lineup=latest.lineup).exists()):
        return scoreboard(open_game(tables[0].key if tables else latest.viewing_key), address)
    followed = _followed(series, enlarged) if enlarged else None
    if chosen := next((game for game in tables if game.id == followed), None):
        return scoreboard(open_game(chosen.key), f"{address}?game={chosen.id}") | {"all_games": address}
    return {"screen": "series/room.html", "room": series_room(series, evening, games)}


@require_safe
@snapshot()
def room(request: HttpRequest, key: str) -> HttpResponse:
    series = open_series(key)
    context = {
        **_room_screen(series, request.GET.get("game", "")),
        "path": keyed_url("own-series", series.viewing_key),
        "live": keyed_url("room-live", series.viewing_key),
        "events": keyed_url("series-events", series.viewing_key),
        "revision": series.revision,
    }
    return render(request, "sheets/scoreboard.html", context)


@require_safe
@snapshot()
def room_live(request: HttpRequest, key: str) -> HttpResponse:
    series = open_series(key)
    return screen_fragment(_room_screen(series, request.GET.get("game", "")), series.revision)
