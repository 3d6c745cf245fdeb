"""What every sheet view begins and ends with."""

from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from scoring.device import device_secret
from scoring.display.board import Board
from scoring.display.dates import reader_zone, shown
from scoring.display.result import Result
from scoring.display.sheet import empty_form, live_parts, sheet_state, state_in_page
from scoring.game import Game
from scoring.keys import replacement_keys
from scoring.links import key_in, sheet_path, site_origin
from scoring.models import Sheet
from scoring.queries.games import open_game, open_sheet
from scoring.refusals import Refusal, data_response, wants_data


def see_other(path: str) -> HttpResponse:
    return HttpResponseRedirect(path, status=303)


def from_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def posted(request: HttpRequest) -> dict[str, str]:
    """Of a repeated field the last value counts: a pressed button overrides a hidden field before it."""
    return {name: request.POST.getlist(name)[-1] for name in request.POST}


def client_of(request: HttpRequest) -> str:
    """The client's address. A home gets a whole IPv6 /64, which counts as one."""
    text = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ip_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return text


def own_replacement(request: HttpRequest, key: str) -> str | None:
    """The key that took this one's place, if this very device replaced it, once or several times."""
    later = Sheet.objects.filter(scoring_key__in=replacement_keys(key, device_secret(request)))
    return later.values_list("scoring_key", flat=True).first()


def with_way_on(request: HttpRequest, refusal: Refusal) -> Refusal:
    """An old link is refused on every route. The device that replaced it is also told the new one."""
    key = key_in(request.path)
    if refusal.cause != "no-sheet" or not key or not (new := own_replacement(request, key)):
        return refusal
    message = _("You replaced this link on this device. The sheet is safe, at its new address.")
    # A posted form does not lead on by itself: its reader must see that it was not saved.
    onward = request.get_full_path().replace(key, new, 1) if request.method == "GET" else ""
    return Refusal("no-sheet", message, sheet_path=sheet_path(new), moved=sheet_path(new), onward=onward)


def game_to_read(request: HttpRequest, key: str) -> Game:
    """Either link may read."""
    return open_game(key)


def sheet_to_score(key: str) -> Sheet:
    """The write checks the key again, under its lock."""
    sheet = open_sheet(key)
    if sheet.scoring_key != key:
        raise Refusal("read-only")
    return sheet


def render_sheet(request: HttpRequest, game: Game, fragment: bool, **context: Any) -> HttpResponse:
    """The page, or its changing parts: as markup for htmx, or with the sheet's state for our own scripts."""
    parts = live_parts(game, all_hands=request.GET.get("hands") == "all")
    if winner := game.standing.winner:
        parts["result"] = Result.of(game, winner, site_origin(request))
    if fragment and wants_data(request):
        html = render_to_string("scoring/regions.html", parts)
        response = data_response({"state": sheet_state(game), "html": html, **context})
    else:
        parts |= {"board": Board.of(game), "state": state_in_page(game, request.GET.get("form", ""))}
        if game.date and not fragment:
            parts["date"] = shown(game.date, reader_zone(request), "yMMMMd")
        response = render(request, "scoring/live.html" if fragment else "scoring/sheet.html", parts | context)
    response["Marquoir-Revision"] = game.revision
    return response


def show_change(request: HttpRequest, key: str, with_form: bool = False, **data: Any) -> HttpResponse:
    """The answer to a good post: the sheet as it is now."""
    if not from_htmx(request):
        return see_other(sheet_path(key))
    game = open_game(key)
    form = empty_form(game) if with_form and not wants_data(request) else {}
    return render_sheet(request, game, fragment=True, **form, **data)
