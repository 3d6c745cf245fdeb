"""Another game in a series: a rematch or another line-up. And undoing one that was started by mistake."""

from functools import partial

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.common.http import client_of, form_again, from_htmx, posted, see_other
from scoring.common.links import keyed_url, sheet_path, url
from scoring.common.refusals import Refusal
from scoring.common.tables import MAX_SEATS
from scoring.joins import remember
from scoring.models import Sheet
from scoring.series.actions import games as actions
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
        return start_game(request, partial(actions.add_game, key), sheet.series_id)
    except Refusal as refusal:
        return _who_plays(request, key, refusal)


@require_POST
def rematch(request: HttpRequest, key: str) -> HttpResponse:
    sheet = actions.rematch(key, client_of(request))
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
    before = [sheet.scoring_key for sheet in [actions.undo_game(key)] if sheet]
    response = see_other(sheet_path(before[0]) if before else f"{url('home')}?deleted")
    remember(request, response, *before)
    return response
