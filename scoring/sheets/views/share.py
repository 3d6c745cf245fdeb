"""Handing a sheet's links on."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.common.html import link_to_share
from scoring.common.links import reach, site_origin
from scoring.joins import remember
from scoring.sheets.display.sheet import headline
from scoring.sheets.rights import open_as


@require_safe
def share(request: HttpRequest, key: str) -> HttpResponse:
    game = open_as(request, key)
    remember(request)  # Its links may be replaced next, and then only the library has the new ones.
    context = {
        "game": game,
        "headline": headline(game),
        "subject": game.words.name,
        "reach": reach(site_origin(request)),
        "viewing": link_to_share(request, "sheet", game.sheet.viewing_key, "viewing"),
        "scoring": link_to_share(request, "sheet", key, "scoring") if game.can_score else None,
        "replaced": request.GET.get("replaced") if game.can_score else None,
    }
    return render(request, "sheets/share.html", context)
