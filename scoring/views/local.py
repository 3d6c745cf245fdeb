"""The page on which a game is scored until the server has heard of it. The service worker keeps it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.display.board import Board
from scoring.display.script_words import ScriptWords
from scoring.display.sheet import empty_form, live_parts, state_in_page
from scoring.game import Game
from scoring.models import Sheet
from scoring.tables import TABLES

LOCAL_PATHS = {table.sides: f"/local/{table.sides}/" for table in TABLES.values()}


@require_safe
@cache_control(private=True, no_cache=True)
def local_sheet(request: HttpRequest, sides: int) -> HttpResponse:
    """An empty sheet that is stored nowhere. Its script fills in names, target and house rules."""
    if sides not in LOCAL_PATHS:
        raise Http404
    sheet = Sheet(table=str(sides), players=[""] * sides)
    sheet.revision = 0  # type: ignore[attr-defined]
    game = Game(sheet, can_score=True, all_hands=[])
    game.path = LOCAL_PATHS[sides]
    context = {"board": Board.of(game), "state": state_in_page(game, ""), "words": ScriptWords("score")}
    return render(request, "scoring/local.html", live_parts(game) | empty_form(game) | context)
