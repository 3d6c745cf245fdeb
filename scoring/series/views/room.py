"""A series on a room's screen. It only reads, and leaves no trace on the device."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.common.database import snapshot
from scoring.common.links import keyed_url
from scoring.models import Series
from scoring.series.display.room import on_the_wall, series_room
from scoring.series.statistics.games import list_games, open_series
from scoring.sheets.display.scoreboard import scoreboard
from scoring.sheets.evenings import tonight
from scoring.sheets.queries import open_game
from scoring.sheets.views.scoreboard import screen_fragment


def _room_screen(series: Series, enlarged: str) -> dict[str, Any]:
    """Every game in play this evening. With none, the latest game stays up."""
    evening, address = tonight(series.pk), keyed_url("room", series.viewing_key)
    if not evening:
        return scoreboard(open_game(series.sheets.latest("pk").viewing_key), address)
    last_won = evening.sheets.exclude(winner=None).order_by("-played_until", "-pk")[:1]
    games = list_games(evening.sheets.filter(Q(winner=None) | Q(pk__in=last_won)), can_score=False)
    tables = on_the_wall(games)
    chosen = next((game for game in games if str(game.id) == enlarged), None)
    if chosen and any(game is not chosen for game in tables):
        return scoreboard(open_game(chosen.key), f"{address}?game={chosen.id}") | {"all_games": address}
    if len(tables) > 1:
        return {"screen": "series/room.html", "room": series_room(series, evening, games)}
    return scoreboard(open_game((tables or games)[0].key), address)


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
