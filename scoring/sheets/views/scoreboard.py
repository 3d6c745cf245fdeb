"""One sheet on a room's screen. It only reads, and leaves no trace on the device."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from scoring.common.links import keyed_url, sheet_path
from scoring.sheets.display.scoreboard import scoreboard
from scoring.sheets.evenings import latest_evening
from scoring.sheets.game import Game
from scoring.sheets.rights import last_rematch, open_as


def screen_fragment(screen: dict[str, Any], revision: int) -> HttpResponse:
    return HttpResponse(render_to_string(screen["screen"], screen), headers={"Marquoir-Revision": revision})


def _sheet_screen(game: Game) -> dict[str, Any]:
    """Once a later game is in play, the series' screen takes over; for a guest, the rematch's does."""
    sheet, screen = game.sheet, scoreboard(game, keyed_url("board", game.key))
    if game.in_series.key:
        evening = latest_evening(sheet.series_id)
        onward = bool(evening and evening.sheets.filter(winner=None, pk__gt=sheet.pk).exists())
        return screen | {"next_path": keyed_url("own-series", game.in_series.viewing_key), "onward": onward}
    rematch = last_rematch(sheet, game.can_score)
    if rematch == sheet:
        return screen
    # An old viewing link would show a guest the whole series.
    key = rematch.key(game.can_score and rematch.wide_viewing)
    return screen | {"next_path": sheet_path(key), "onward": True}


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    game = open_as(request, key)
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
    game = open_as(request, key)
    return screen_fragment(_sheet_screen(game), game.revision)
