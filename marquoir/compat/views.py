"""What the views shared while they also answered in JSON."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from scoring.game import Game
from scoring.queries.games import open_game
from scoring.views.answers import sheet_fragment, sheet_page, to_the_sheet


def wants_data(request: HttpRequest) -> bool:
    return "Marquoir-Data" in request.headers


def data_response(answer: dict[str, Any]) -> HttpResponse:
    compact = {"ensure_ascii": False, "separators": (",", ":")}
    return JsonResponse(answer, json_dumps_params=compact, headers={"Marquoir-Data": "1"})


def game_to_read(request: HttpRequest, key: str) -> Game:
    return open_game(key)


def render_sheet(request: HttpRequest, game: Game, fragment: bool, **context: Any) -> HttpResponse:
    return (sheet_fragment if fragment else sheet_page)(request, game, **context)


def show_change(request: HttpRequest, key: str, with_form: bool = False, **data: Any) -> HttpResponse:
    return to_the_sheet(request, key)
