"""The scoreboard. It only reads, and leaves no trace on the device that shows it."""

import json

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.display.scoreboard import Scoreboard
from scoring.display.sheet import sheet_state
from scoring.game import Game
from scoring.links import sheet_path
from scoring.models import Sheet
from scoring.refusals import data_response

from .access import game_to_read


def _next_game(game: Game) -> str:
    """The path of what this table plays next, with the rights that this game was opened with."""
    if game.in_series.latest_key:
        return sheet_path(game.in_series.latest_key)
    sheet = game.sheet
    later = Sheet.objects.filter(series=sheet.series_id, pk__gt=sheet.pk, comes_after=sheet.pk).order_by("pk")
    key = later.values_list("scoring_key" if game.can_score else "viewing_key", flat=True).first()
    return sheet_path(key) if key else ""


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    game = game_to_read(request, key)
    context = {
        "scoreboard": Scoreboard.of(game, _next_game(game)),
        "state": json.dumps(sheet_state(game)),
    }
    return render(request, "scoring/scoreboard.html", context)


@require_safe
def live(request: HttpRequest, key: str) -> HttpResponse:
    game = game_to_read(request, key)
    html = Scoreboard.of(game, _next_game(game)).__html__()
    return data_response({"state": sheet_state(game), "html": html})
