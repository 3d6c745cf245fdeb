"""Another game in a series, and undoing one that was started by mistake."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scoring.book.shelf import remember
from scoring.links import sheet_path
from scoring.writes.series import add_game, undo_game

from .access import see_other, sheet_to_score
from .home import start_game


@require_POST
def add(request: HttpRequest, key: str) -> HttpResponse:
    return start_game(request, partial(add_game, key), sheet_to_score(key).series_id)


@require_POST
def undo(request: HttpRequest, key: str) -> HttpResponse:
    before = [sheet.scoring_key for sheet in [undo_game(key)] if sheet]
    response = see_other(sheet_path(before[0]) if before else "/?deleted")
    remember(request, response, *before)
    return response
