"""Changing a game under way: names, target, dealer and house rules; ending it; the rematch."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from scoring import device
from scoring.display.component import sides_of
from scoring.display.table_form import table_form
from scoring.forms.reader import Reader
from scoring.forms.table import SCOPA_ONLY, read_changes, sheet_fields
from scoring.limits import MAX_TARGET
from scoring.links import sheet_path
from scoring.models import Sheet
from scoring.queries.games import open_game
from scoring.refusals import Refusal, data_response, wants_data
from scoring.writes import series
from scoring.writes.sheets import change_sheet, end_game, raise_target

from .access import client_of, from_htmx, posted, see_other, sheet_to_score, show_change


def _page(request: HttpRequest, key: str, refusal: Refusal | None = None) -> HttpResponse:
    """The options as they are saved, or as they were posted and with the reason for refusing them."""
    data, errors = posted(request), refusal.details.get("errors", {}) if refusal else {}
    game = open_game(key)
    sheet = game.sheet
    saved = {**sheet_fields(sheet), "first_dealer": str(sheet.first_dealer), "house_rules": sheet.house_rules}
    # A posted form leaves its unticked house rules out.
    unticked = (*SCOPA_ONLY, "win_by_two") if "was_house_rules" in data else ()
    shown = {**saved, **dict.fromkeys(unticked, ""), **data, "table": sheet.table, "game": sheet.rules.game}
    context = {
        **table_form(shown, sheet.seating.seats, errors),
        "game": game,
        "here": f"{game.path}settings/",
        "flash": refusal.message if refusal and not errors else "",
        "sides": sides_of(game.names),
        "dealers": sides_of(game.seats),
        "first_dealer": shown["first_dealer"],
        "was": [
            (name, data.get(f"was_{name}", value))
            for name, value in saved.items()
            if name.startswith("player_") or name in ("target", "first_dealer", "house_rules")
        ],
    }
    response = render(request, "scoring/settings.html", context)
    return refusal.mark(response) if refusal else response


def _saved(request: HttpRequest, key: str, sheet: Sheet) -> HttpResponse:
    response = show_change(request, key)
    if "was_house_rules" in request.POST:
        device.remember_table(response, sheet_fields(sheet))
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, key: str) -> HttpResponse:
    sheet, data = sheet_to_score(key), posted(request)
    if request.method != "POST":
        return _page(request, key)
    try:
        sheet = change_sheet(key, **read_changes(data, sheet))
    except Refusal as refusal:
        if from_htmx(request) or "errors" not in refusal.details:
            raise
        return _page(request, key, refusal)
    return _saved(request, key, sheet)


@require_POST
def play_on(request: HttpRequest, key: str) -> HttpResponse:
    sheet_to_score(key)
    reader = Reader(posted(request))
    target = reader.required_number("target", 1, MAX_TARGET)
    reader.finish()
    raise_target(key, target)
    return show_change(request, key)


@transaction.atomic
def _end_and_change(key: str, winner: int | None, hand_begun: bool, changes: Mapping[str, Any]) -> Sheet:
    """Both or neither. A lower target must not hand the game to another side than the one named."""
    end_game(key, winner, hand_begun)
    sheet = change_sheet(key, **changes)
    if winner and open_game(key).standing.winner != winner:
        message = _("With this target, the score gives the game to somebody else. Choose a higher one.")
        raise Refusal("invalid", message, errors={"target": [message]})
    return sheet


@require_POST
def end(request: HttpRequest, key: str) -> HttpResponse:
    """Name the winner now; "none" takes that back. Any options that come along are saved with it."""
    sheet, data = sheet_to_score(key), posted(request)
    reader = Reader(data)
    choice = reader.required_choice("winner", (*range(1, sheet.seating.sides + 1), "none"))
    hand_begun = reader.switch("hand_begun")
    reader.finish()
    winner = choice if isinstance(choice, int) else None
    try:
        if any((changes := read_changes(data, sheet)).values()):
            sheet = _end_and_change(key, winner, hand_begun, changes)
        else:
            end_game(key, winner, hand_begun)
    except Refusal as refusal:
        if from_htmx(request) or "was_house_rules" not in data:
            raise
        return _page(request, key, refusal)
    return _saved(request, key, sheet)


@require_POST
def rematch(request: HttpRequest, key: str) -> HttpResponse:
    sheet = series.rematch(key, client_of(request))
    path = sheet_path(sheet.scoring_key)
    if wants_data(request):
        return data_response({"made": {"id": sheet.uid.hex, "path": path}})
    if not from_htmx(request):
        return see_other(path)
    return HttpResponse(headers={"Marquoir-Path": path, "Marquoir-Sheet": sheet.uid.hex})
