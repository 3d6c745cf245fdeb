"""The screens for a room: one sheet's, and a series'. They only read, and leave no trace on the device."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.display.component import Component
from scoring.display.scoreboard import Scoreboard
from scoring.display.series_room import on_the_wall, series_room
from scoring.game import Game
from scoring.links import keyed_url
from scoring.models import Series
from scoring.queries.games import open_game
from scoring.series.contents import games_to_watch, latest_to_watch, open_series
from scoring.series.evenings import read_evening


def _fragment(screen: Component, revision: int) -> HttpResponse:
    return HttpResponse(screen.__html__(), headers={"Marquoir-Revision": revision})


def _sheet_screen(game: Game) -> Scoreboard:
    """The series' screen takes over once a later game is in play."""
    playing = read_evening(game.in_series.evening_text).playing
    return Scoreboard.of(game, keyed_url("board", game.key), onward=max(playing, default=0) > game.sheet.pk)


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    context = {
        "screen": _sheet_screen(game),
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


def _room_screen(series: Series, enlarged: str) -> Component:
    """Every game in play this evening. With none, the latest game stays up."""
    evening, address = read_evening(series.evening), keyed_url("room", series.viewing_key)
    games = games_to_watch(series, [*evening.playing, *evening.last_result[1:]]) if evening.is_tonight else []
    tables = on_the_wall(games)
    chosen = next((game for game in games if str(game.id) == enlarged), None)
    if chosen and any(game is not chosen for game in tables):
        return Scoreboard.of(open_game(chosen.key), f"{address}?game={chosen.id}", all_games=address)
    if len(tables) > 1:
        return series_room(series, games)
    return Scoreboard.of(open_game((tables or games or [latest_to_watch(series)])[0].key), address)


@require_safe
def room(request: HttpRequest, key: str) -> HttpResponse:
    series = open_series(key)
    context = {
        "screen": _room_screen(series, request.GET.get("game", "")),
        "path": keyed_url("own-series", series.viewing_key),
        "live": keyed_url("room-live", series.viewing_key),
        "events": keyed_url("series-events", series.viewing_key),
        "revision": series.revision,
    }
    return render(request, "scoring/scoreboard.html", context)


@require_safe
def room_live(request: HttpRequest, key: str) -> HttpResponse:
    series = open_series(key)
    return _fragment(_room_screen(series, request.GET.get("game", "")), series.revision)
