"""The page on which a game is scored until the server has heard of it. The service worker keeps it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.display.board import Board
from scoring.display.script_words import ScriptWords
from scoring.display.sheet import empty_form, live_parts, state_in_page
from scoring.engine import GAMES, HouseRules
from scoring.game import Game
from scoring.models import Sheet
from scoring.tables import TABLES

LOCAL_PATHS = {table.sides: f"/local/{table.sides}/" for table in TABLES.values()}
SHELLS = {
    (sides, game): path if game == "scopa" else f"{path}{game}/"
    for sides, path in LOCAL_PATHS.items()
    for game in GAMES
}
"""Each game has its own words, and so its own pages."""


@require_safe
@cache_control(private=True, no_cache=True)
def local_sheet(request: HttpRequest, sides: int, played: str = "scopa") -> HttpResponse:
    """An empty sheet that is stored nowhere. Its script fills in names, target and house rules."""
    if (sides, played) not in SHELLS:
        raise Http404
    sheet = Sheet(table=str(sides), players=[""] * sides, house_rules=HouseRules(game=played).code)
    sheet.revision = 0  # type: ignore[attr-defined]
    game = Game(sheet, can_score=True, all_hands=[])
    game.path = SHELLS[sides, played]
    words = ScriptWords("score", game.words)
    context = {"board": Board.of(game), "state": state_in_page(game, ""), "words": words}
    return render(request, "scoring/local.html", live_parts(game) | empty_form(game) | context)
