"""The screens for a room: one sheet's, and a series'. They only read, and leave no trace on the device."""

from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from scoring.display.scoreboard import scoreboard
from scoring.display.series_room import on_the_wall, series_room
from scoring.game import Game
from scoring.links import keyed_url
from scoring.models import Series
from scoring.queries.games import open_game
from scoring.queries.snapshot import one_moment
from scoring.series.contents import listed, open_series
from scoring.series.evenings import latest_evening, tonight


def _fragment(screen: dict[str, Any], revision: int) -> HttpResponse:
    return HttpResponse(render_to_string(screen["screen"], screen), headers={"Marquoir-Revision": revision})


def _sheet_screen(game: Game) -> dict[str, Any]:
    """The series' screen takes over once a later game is in play."""
    evening = latest_evening(game.sheet.series_id)
    onward = bool(evening and evening.sheets.filter(winner=None, pk__gt=game.sheet.pk).exists())
    return scoreboard(game, keyed_url("board", game.key)) | {"onward": onward}


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    context = {
        **_sheet_screen(game),
        "path": game.path,
        "live": keyed_url("board-live", key),
        "events": keyed_url("events", key),
        "revision": game.revision,
    }
    return render(request, "scoring/scoreboard.html", context)


@require_safe
def live(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    return _fragment(_sheet_screen(game), game.revision)


def _room_screen(series: Series, enlarged: str) -> dict[str, Any]:
    """Every game in play this evening. With none, the latest game stays up."""
    evening, address = tonight(series.pk), keyed_url("room", series.viewing_key)
    if not evening:
        return scoreboard(open_game(series.sheets.latest("pk").viewing_key), address)
    last_won = evening.sheets.exclude(winner=None).order_by("-played_until", "-pk")[:1]
    games = listed(evening.sheets.filter(Q(winner=None) | Q(pk__in=last_won)), can_score=False)
    tables = on_the_wall(games)
    chosen = next((game for game in games if str(game.id) == enlarged), None)
    if chosen and any(game is not chosen for game in tables):
        return scoreboard(open_game(chosen.key), f"{address}?game={chosen.id}") | {"all_games": address}
    if len(tables) > 1:
        return {"screen": "scoring/parts/room.html", "room": series_room(series, evening, games)}
    return scoreboard(open_game((tables or games)[0].key), address)


@require_safe
@one_moment()
def room(request: HttpRequest, key: str) -> HttpResponse:
    series = open_series(key)
    context = {
        **_room_screen(series, request.GET.get("game", "")),
        "path": keyed_url("own-series", series.viewing_key),
        "live": keyed_url("room-live", series.viewing_key),
        "events": keyed_url("series-events", series.viewing_key),
        "revision": series.revision,
    }
    return render(request, "scoring/scoreboard.html", context)


@require_safe
@one_moment()
def room_live(request: HttpRequest, key: str) -> HttpResponse:
    series = open_series(key)
    return _fragment(_room_screen(series, request.GET.get("game", "")), series.revision)
