"""What a view ends with. It has two answers: a page or the way to one, and a fragment for htmx."""

from datetime import timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils import timezone

from scoring.common.device import recent_keys
from scoring.common.http import from_htmx, see_other
from scoring.common.links import sheet_path
from scoring.common.times import GAP, reader_zone, shown
from scoring.joins import AfterMatch, held_key
from scoring.models import Sheet
from scoring.sheets.display.script_data import script_data
from scoring.sheets.display.sheet import live_parts
from scoring.sheets.game import Game
from scoring.sheets.queries import open_game
from scoring.sheets.rights import with_rights

OLD = timedelta(seconds=GAP)


def _shows_all_hands(request: HttpRequest) -> bool:
    """A fragment is for the page that asked for it."""
    page_query = QueryDict(request.headers.get("HX-Current-URL", "").partition("?")[2].partition("#")[0])
    return "all" in (request.GET.get("hands"), page_query.get("hands"))


def _render(request: HttpRequest, template: str, game: Game, context: dict[str, Any]) -> HttpResponse:
    parts = live_parts(with_rights(request, game), _shows_all_hands(request))
    match = game.in_contest
    if match and match.winner:
        parts["after_match"] = AfterMatch.of(game, match, recent_keys(request, "cards"))
    response = render(request, template, parts | context)
    response["Marquoir-Revision"] = game.revision
    return response


def sheet_page(request: HttpRequest, game: Game, **context: Any) -> HttpResponse:
    """A scorer's page needs its hand form in the `context`."""
    page = {
        "date": game.date and shown(game.date, reader_zone(request), "yMMMMd"),
        "is_old": game.date and timezone.now() - game.date > OLD,
        "is_first_hand": game.can_score
        and not game.hands
        and request.COOKIES.get("first") == game.sheet.uid.hex,
        "holds_contest": game.in_contest and bool(held_key(request, game.in_contest.contest, game.can_score)),
        "script_data": script_data("score" if game.can_score else "watch", game.words),
    }
    return _render(request, "sheets/sheet.html", game, page | context)


def sheet_fragment(request: HttpRequest, game: Game, **context: Any) -> HttpResponse:
    """The parts that change, and the state that the scripts need."""
    return _render(request, "sheets/live.html", game, context)


def to_the_sheet(request: HttpRequest, key: str) -> HttpResponse:
    """The answer to a good post."""
    return sheet_fragment(request, open_game(key)) if from_htmx(request) else see_other(sheet_path(key))


def new_sheet_made(sheet: Sheet) -> HttpResponse:
    """There is nothing for htmx to swap: the outbox files what waits under the new sheet, and goes there."""
    return HttpResponse(
        headers={"Marquoir-Path": sheet_path(sheet.scoring_key), "Marquoir-Sheet": sheet.uid.hex}
    )
