"""The scoreboard. It only reads, and leaves no trace on the device that shows it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.display.scoreboard import Scoreboard
from scoring.game import Game
from scoring.models import Sheet
from scoring.queries.games import open_game


def _next_game(game: Game) -> str:
    """The key of what this table plays next, with the rights that this game was opened with."""
    if game.in_series.latest_key:
        return game.in_series.latest_key
    sheet = game.sheet
    later = Sheet.objects.filter(series=sheet.series_id, pk__gt=sheet.pk, comes_after=sheet.pk).order_by("pk")
    return later.values_list("scoring_key" if game.can_score else "viewing_key", flat=True).first() or ""


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    context = {"game": game, "scoreboard": Scoreboard.of(game, _next_game(game))}
    return render(request, "scoring/scoreboard.html", context)


@require_safe
def live(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    board = Scoreboard.of(game, _next_game(game))
    return HttpResponse(board.__html__(), headers={"Marquoir-Revision": game.revision})
