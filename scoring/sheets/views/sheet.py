"""Reading a sheet."""

from urllib.parse import quote

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.common import device
from scoring.common.http import see_other
from scoring.engine import HouseRules
from scoring.joins import remember
from scoring.sheets.display.sheet import empty_form
from scoring.sheets.queries import open_game

from .responses import sheet_fragment, sheet_page


def _remember_rules(request: HttpRequest, response: HttpResponse, rules: HouseRules) -> None:
    """Until the browser closes. By this cookie, the rules' page links to the memo of this table."""
    name, code = f"rules_{rules.game}", quote(rules.code) if rules.chosen else ""
    if request.COOKIES.get(name, "") != code:
        response.set_cookie(name, code, samesite="Lax")


@require_safe
@cache_control(private=True, no_cache=True)
def sheet(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    if game.can_score and (asked := request.GET.get("entry", "")) in device.ENTRY_FORMS:
        response = see_other(game.path)
        device.remember_entry_form(response, asked)
        return response
    entry = device.entry_form(request)
    form, imported = empty_form(game, entry) if game.can_score else {}, device.games_imported(request)
    response = sheet_page(request, game, imported=imported, **form)
    if imported:
        response.delete_cookie("imported", game.path)
    # The service worker refreshing its copy is not the reader opening the sheet.
    if "Marquoir-Refresh" not in request.headers:
        remember(request, key)
        device.remember_place(request, response, game.path)
        _remember_rules(request, response, game.sheet.rules)
        if entry:
            device.remember_entry_form(response, entry)
    return response


@require_safe
def live(request: HttpRequest, key: str) -> HttpResponse:
    """The parts that change."""
    game = open_game(key)
    if not device.device_secret(request):
        get_token(request)  # An outbox that outlived its cookie gets a new one here.
    return sheet_fragment(request, game)


@require_safe
def events(request: HttpRequest, key: str) -> HttpResponse:
    """Reached only where the ASGI layer is absent, as under `runserver`. A 204 has the phone poll instead."""
    open_game(key)
    return HttpResponse(status=204)
