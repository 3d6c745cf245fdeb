"""Handing a sheet's links on."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from scoring.common.html import qr_code
from scoring.common.links import reach, sheet_path, site_origin
from scoring.sheets.display.sheet import headline
from scoring.sheets.queries import open_game


def _link(origin: str, key: str, kind: str) -> dict[str, Any]:
    address = origin + sheet_path(key)
    return {"kind": kind, "url": address, "qr": qr_code(address)}


@require_safe
def share(request: HttpRequest, key: str) -> HttpResponse:
    game, origin = open_game(key), site_origin(request)
    context = {
        "game": game,
        "headline": headline(game),
        "subject": game.words.name,
        "reach": reach(origin),
        "viewing": _link(origin, game.sheet.viewing_key, "viewing"),
        "scoring": _link(origin, key, "scoring") if game.can_score else None,
        "replaced": request.GET.get("replaced") if game.can_score else None,
    }
    return render(request, "sheets/share.html", context)
