"""Handing on the links of a game, and of its series."""

from typing import Any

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
    """Only the links that this request has the right to. `?of=series` leaves out the game's own."""
    game = open_as(request, key)
    remember(request)  # Its links may be replaced next, and then only the library has the new ones.
    series = game.in_series
    context: dict[str, Any] = {
        "game": game,
        "headline": series.title or game.words.name,
        "subject": game.words.name,
        "reach": reach(site_origin(request)),
        # The page holds keys. If it echoed the query, its compressed size could betray one.
        "here": request.path,
    }
    if series.key and not game.in_contest:
        context["series"] = link_to_share(request, "own-series", series.key, "series")
        if series.can_change:
            context["standings"] = link_to_share(request, "own-series", series.viewing_key, "standings")
            context["only_game"] = request.GET.get("only") == "game"
            if request.GET.get("replaced") in ("viewing", "scoring"):
                context["replaced"] = request.GET["replaced"]
    if "series" in context and request.GET.get("of") == "series":
        context["here"] += "?of=series"
    else:
        context["headline"] = headline(game)
        if game.watch_key:
            context["viewing"] = link_to_share(request, "sheet", game.watch_key, "viewing")
        if game.can_score:
            context["scoring"] = link_to_share(request, "sheet", key, "scoring")
    return render(request, "sheets/share.html", context)
