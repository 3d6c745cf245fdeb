"""Handing a sheet on, replacing its links, and deleting it."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from scoring import device
from scoring.display.qr import qr_code
from scoring.display.sheet import headline
from scoring.forms.series import LinkForm
from scoring.keys import new_key
from scoring.links import keyed_url, reach, sheet_path, site_origin, url
from scoring.models import Sheet
from scoring.queries.games import open_game
from scoring.refusals import Refusal
from scoring.series.on_device import remember
from scoring.writes.match_rights import not_for_a_table
from scoring.writes.series import delete_sheet, replace_scoring_links, replace_viewing_links

from .access import own_replacement, posted
from .answers import see_other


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
    return render(request, "scoring/share.html", context)


@require_POST
def replace_link(request: HttpRequest, key: str) -> HttpResponse:
    if Sheet.objects.filter(scoring_key=key, match__isnull=False).exists():
        raise not_for_a_table()
    if LinkForm(posted(request)).accepted()["link"] == "viewing":
        replace_viewing_links(key)
        return see_other(f"{keyed_url('share', key)}?replaced=viewing")
    try:
        new = replace_scoring_links(key, device.device_secret(request) or new_key())
    except Refusal:
        # The same post again, because its answer was lost.
        if not (new := own_replacement(request, key) or ""):
            raise
    response = see_other(f"{keyed_url('share', new)}?replaced=scoring")
    remember(request, response, new)
    return response


def _is_deleted(uid: str) -> bool:
    """A key cannot tell a deleted sheet from a replaced link, but the sheet's id can."""
    try:
        return not Sheet.objects.filter(uid=UUID(uid)).exists()
    except ValueError:
        return False


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    left = None
    try:
        left = delete_sheet(key, whole_series=request.POST.get("series") == "on")
    except Refusal as refusal:
        # The same post again, after a double tap or a lost answer.
        if refusal.cause != "no-sheet" or not _is_deleted(request.POST.get("sheet", "")):
            raise
    response = see_other(f"{url('home')}?deleted")
    remember(request, response, *([left.scoring_key] if left else []))
    device.remember_place(request, response, "")
    return response
