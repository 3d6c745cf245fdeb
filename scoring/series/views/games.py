"""Adding a game to a series, as a rematch or with other players, and deleting one."""

from functools import partial
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.common import device
from scoring.common.http import client_of, form_again, from_htmx, posted, see_other
from scoring.common.links import keyed_url, sheet_path, url
from scoring.common.refusals import Refusal
from scoring.common.tables import MAX_SEATS
from scoring.joins import remember
from scoring.models import Sheet
from scoring.series.actions.games import (
    add_game,
    add_rematch,
    delete_sheet,
    undo_game,
)
from scoring.series.statistics.standings import standings_of
from scoring.sheets.display.table_form import table_form
from scoring.sheets.forms.table import sheet_fields
from scoring.sheets.queries import open_game
from scoring.sheets.views.access import sheet_to_score
from scoring.sheets.views.responses import new_sheet_made
from scoring.sheets.views.start import start_game


def _who_plays(request: HttpRequest, key: str, refusal: Refusal | None = None) -> HttpResponse:
    """The form as this game was set up, or as it was posted and with the reason for refusing it."""
    game = open_game(key)
    errors = refusal.errors if refusal else {}
    players = standings_of(game.sheet.series_id).players.values()
    regulars_first = sorted(players, key=lambda player: (-player.sat, player.id))
    known = [player.name for player in regulars_first if player.name and player.namesake == 1]
    context = {
        **table_form(posted(request) if refusal else sheet_fields(game.sheet), MAX_SEATS, errors),
        "key": key,
        "here": keyed_url("next-game", key),
        "known": known,
        # A refused name is mended in its box.
        "picking": known and not any(field.startswith("player_") for field in errors),
        "refused": bool(refusal),
    }
    if refusal:
        hidden = {"game", "table", "first_dealer", "request_id", "age"}
        return form_again(request, refusal, "series/next_game.html", context, hidden)
    return render(request, "series/next_game.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest, key: str) -> HttpResponse:
    sheet = sheet_to_score(key)
    if request.method != "POST":
        return _who_plays(request, key)
    try:
        return start_game(request, partial(add_game, key), sheet.series_id)
    except Refusal as refusal:
        return _who_plays(request, key, refusal)


@require_POST
def rematch(request: HttpRequest, key: str) -> HttpResponse:
    sheet = add_rematch(key, client_of(request))
    return new_sheet_made(sheet) if from_htmx(request) else see_other(sheet_path(sheet.scoring_key))


@require_safe
def find(request: HttpRequest, key: str, sheet: str) -> HttpResponse:
    """Another game of this series, by its id: a phone may hold hands for it, and only a dead link."""
    games = Sheet.objects.filter(series=sheet_to_score(key, in_a_match=True).series_id)
    try:
        found = games.get(uid=sheet)
    except (Sheet.DoesNotExist, ValidationError):
        raise Refusal("not-found") from None
    return new_sheet_made(found) if from_htmx(request) else see_other(sheet_path(found.scoring_key))


@require_POST
def undo(request: HttpRequest, key: str) -> HttpResponse:
    left = undo_game(key)
    response = see_other(sheet_path(left.scoring_key) if left else f"{url('home')}?deleted")
    remember(request, response, *([left.scoring_key] if left else []))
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
        # This may be a repeated post, after a double tap or a lost answer.
        if refusal.cause != "no-sheet" or not _is_deleted(request.POST.get("sheet", "")):
            raise
    response = see_other(f"{url('home')}?deleted")
    remember(request, response, *([left.scoring_key] if left else []))
    device.remember_place(request, response, "")
    return response
