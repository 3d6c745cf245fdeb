"""One sheet on a room's screen. It only reads, and leaves no trace on the device."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from scoring.common.links import keyed_url
from scoring.sheets.display.scoreboard import scoreboard
from scoring.sheets.evenings import latest_evening
from scoring.sheets.game import Game
from scoring.sheets.queries import open_game


def screen_fragment(screen: dict[str, Any], revision: int) -> HttpResponse:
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
    return render(request, "sheets/scoreboard.html", context)


@require_safe
def live(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    return screen_fragment(_sheet_screen(game), game.revision)
