"""The page on which a game is scored until the server has heard of it. The service worker keeps it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.common.links import ANY_KEY, local_path
from scoring.common.tables import TABLES
from scoring.engine import GAMES, HouseRules
from scoring.models import Sheet
from scoring.sheets.display.script_data import script_data
from scoring.sheets.display.sheet import empty_form, live_parts
from scoring.sheets.game import Game


def local_pages() -> dict[tuple[int, str], str]:
    """By the number of sides and the game."""
    return {(table.sides, game): local_path(table.sides, game) for table in TABLES.values() for game in GAMES}


@require_safe
@cache_control(private=True, no_cache=True)
def local_sheet(request: HttpRequest, sides: int, played: str = "scopa") -> HttpResponse:
    """An empty sheet that is stored nowhere. Its script fills in names, target and house rules."""
    if (sides, played) not in local_pages():
        raise Http404
    sheet = Sheet(table=str(sides), players=[""] * sides, house_rules=HouseRules(game=played).code)
    sheet.scoring_key = ANY_KEY  # Its forms all wait in the outbox, so their addresses are never used.
    sheet.revision = 0  # type: ignore[attr-defined]
    game = Game(sheet, can_score=True, all_hands=[])
    context = {"script_data": script_data("score", game.words)}
    return render(request, "sheets/local.html", live_parts(game) | empty_form(game) | context)
