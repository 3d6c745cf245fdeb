"""Changing a game under way: names, target, dealer and house rules; playing on; ending it."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from scoring.common.html import sides_of
from scoring.common.http import from_htmx, posted
from scoring.common.links import keyed_url
from scoring.common.refusals import Refusal, invalid
from scoring.models import Sheet
from scoring.sheets.actions.names import rename_seats
from scoring.sheets.actions.settings import (
    OtherResult,
    change_sheet,
    confirming_result,
    end_game,
    raise_target,
)
from scoring.sheets.display.table_form import table_form
from scoring.sheets.forms.table import (
    RULE_FIELDS,
    EndForm,
    PlayOnForm,
    SettingsForm,
    only_passes_the_deal,
    sheet_fields,
)
from scoring.sheets.queries import open_game
from scoring.sheets.rights import open_as, series_to_change, sheet_to_score

from .responses import to_the_sheet
from .start import remember_table


def _page(request: HttpRequest, key: str, refusal: Refusal | None = None) -> HttpResponse:
    """The options as they are saved, or as they were posted and with the reason for refusing them."""
    data, errors = posted(request), refusal.errors if refusal else {}
    game = open_as(request, key)
    sheet = game.sheet
    saved = {
        **sheet_fields(sheet),
        "target": str(sheet.target),
        "first_dealer": str(sheet.first_dealer),
        "house_rules": sheet.house_rules,
    }
    # A posted form leaves its unticked house rules out.
    unticked = RULE_FIELDS if "was_house_rules" in data else ()
    shown = {**saved, **dict.fromkeys(unticked, ""), **data, "table": sheet.table, "game": sheet.rules.game}
    context = {
        **table_form(shown, sheet.seating.seats, errors),
        "game": game,
        "here": keyed_url("settings", key),
        "flash": refusal.message if refusal and not (errors or isinstance(refusal, OtherResult)) else "",
        "asked": refusal if isinstance(refusal, OtherResult) else None,
        "posted": data,
        # Naming an empty seat most likely names who sat there all along. Another name may be another person.
        "every_game": "every_game" in data if refusal else not any(sheet.players),
        "sides": sides_of(game.names),
        "dealers": sides_of(game.seats),
        "first_dealer": shown["first_dealer"],
        "was": [
            (name, data.get(f"was_{name}", value))
            for name, value in saved.items()
            if name.startswith("player_") or name in ("target", "first_dealer", "house_rules")
        ],
    }
    response = render(request, "sheets/settings.html", context)
    return refusal.mark(response) if refusal else response


def _saved(request: HttpRequest, key: str, sheet: Sheet) -> HttpResponse:
    response = to_the_sheet(request, key)
    if "was_house_rules" in request.POST:
        remember_table(response, sheet)
    return response


def _name_in_every_game(request: HttpRequest, key: str, form: SettingsForm) -> None:
    if form.accepted()["every_game"] and (names := form.changes()["names"]):
        series_to_change(request, key)
        rename_seats(key, names)


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, key: str) -> HttpResponse:
    data = posted(request)
    sheet = sheet_to_score(key, in_a_match=only_passes_the_deal(data))
    if request.method != "POST":
        return _page(request, key)
    try:
        form = SettingsForm(data, sheet)
        changes = form.changes()
        with confirming_result(key, data.get("agreed")):
            _name_in_every_game(request, key, form)
            sheet = change_sheet(key, **changes)
    except Refusal as refusal:
        if from_htmx(request) or sheet.match_id or not (refusal.errors or isinstance(refusal, OtherResult)):
            raise
        return _page(request, key, refusal)
    return _saved(request, key, sheet)


@require_POST
def play_on(request: HttpRequest, key: str) -> HttpResponse:
    sheet_to_score(key)
    raise_target(key, PlayOnForm(posted(request)).accepted()["target"])
    return to_the_sheet(request, key)


def _end_and_change(key: str, winner: int | None, hand_begun: bool, changes: Mapping[str, Any]) -> Sheet:
    """End the game and change its options. A lower target must not give it to another side."""
    end_game(key, winner, hand_begun)
    sheet = change_sheet(key, **changes)
    if winner and open_game(key).standing.winner != winner:
        message = _("With this target, the score gives the game to somebody else. Choose a higher one.")
        raise invalid({"target": [message]})
    return sheet


@require_POST
def end(request: HttpRequest, key: str) -> HttpResponse:
    """Name the winner now; "none" takes that back. Any options that come along are saved with it."""
    sheet, data = sheet_to_score(key), posted(request)
    ending = EndForm(data, sheet.seating.sides).accepted()
    winner, hand_begun = ending["winner"], ending["hand_begun"]
    try:
        form = SettingsForm(data, sheet)
        if any((changes := form.changes()).values()):
            with confirming_result(key, data.get("agreed")):
                _name_in_every_game(request, key, form)
                sheet = _end_and_change(key, winner, hand_begun, changes)
        else:
            end_game(key, winner, hand_begun)
    except Refusal as refusal:
        if from_htmx(request) or "was_house_rules" not in data:
            raise
        return _page(request, key, refusal)
    return _saved(request, key, sheet)
