"""Adding a game to a series, as a rematch or with other players, and undoing one."""

from functools import partial

from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.common import device
from scoring.common.http import client_of, form_again, from_htmx, posted, see_other
from scoring.common.links import keyed_url, sheet_path, url
from scoring.common.refusals import Refusal
from scoring.common.tables import MAX_SEATS
from scoring.joins import remember
from scoring.models import Opened, Sheet
from scoring.series.actions.games import (
    add_game,
    add_rematch,
    change_partners,
    undo_game,
)
from scoring.series.display.same_person import names_in_play
from scoring.series.forms import PartnersForm
from scoring.series.statistics.standings import standings_of
from scoring.sheets.display.table_form import table_form
from scoring.sheets.forms.table import NewGameForm, sheet_fields
from scoring.sheets.queries import open_game
from scoring.sheets.rights import holds, only_this_game, series_to_change, sheet_to_score
from scoring.sheets.views.responses import new_sheet_made
from scoring.sheets.views.start import start_game


def _who_plays(request: HttpRequest, key: str, refusal: Refusal | None = None) -> HttpResponse:
    """The form as this game was set up, or as it was posted and with the reason for refusing it."""
    game = open_game(key)
    errors = refusal.errors if refusal else {}
    players = standings_of(game.sheet.series_id).players.values()
    regulars_first = sorted(players, key=lambda player: (-player.sat, player.id))
    known = [player.name for player in regulars_first if player.name]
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


def _same_person(request: HttpRequest, key: str, series: int) -> HttpResponse | None:
    """The question about names in play at another table, if the post can be asked and there are any."""
    fields = posted(request)
    if fields.pop("ask", "") != "on" or from_htmx(request):
        return None
    if not (in_play := names_in_play(series, NewGameForm(fields).sheet().players)):
        return None
    for field in ("csrfmiddlewaretoken", *(each.field for each in in_play)):
        fields.pop(field, None)
    context = {"key": key, "here": keyed_url("next-game", key), "fields": fields, "in_play": in_play}
    return Refusal("taken").mark(render(request, "series/same_person.html", context))


@require_http_methods(["GET", "HEAD", "POST"])
def add(request: HttpRequest, key: str) -> HttpResponse:
    sheet = series_to_change(request, key)
    if request.method != "POST":
        return _who_plays(request, key)
    if "partners" in request.POST:
        made = change_partners(key, PartnersForm(posted(request)).accepted()["partners"], client_of(request))
        return see_other(sheet_path(made.scoring_key))
    try:
        question = _same_person(request, key, sheet.series_id)
        return question or start_game(request, partial(add_game, key), sheet.series_id)
    except Refusal as refusal:
        return _who_plays(request, key, refusal)


@require_POST
def rematch(request: HttpRequest, key: str) -> HttpResponse:
    sheet = add_rematch(key, client_of(request))
    return new_sheet_made(sheet) if from_htmx(request) else see_other(sheet_path(sheet.scoring_key))


def _had_link(request: HttpRequest, sheet: Sheet) -> bool:
    """Whether this device was ever given the game's scoring link. It may have been replaced since."""
    own = Opened.objects.filter(library=device.library_id(request))
    keys = Q(key__in=own.values("key")) | Q(key__in=own.values("last_key"))
    links = Opened.objects.filter(keys | Q(key__in=device.recent_keys(request)))
    return links.filter(sheet=sheet, can_score=True).exists()


@require_safe
def find(request: HttpRequest, key: str, sheet: str) -> HttpResponse:
    """Another game of this series, by its id: a phone may hold hands for it, and only a dead link."""
    own = sheet_to_score(key, in_a_match=True)
    is_guest = not holds(request, own, own.series)
    try:
        found = Sheet.objects.get(series=own.series_id, uid=sheet)
    except (Sheet.DoesNotExist, ValidationError):
        raise (only_this_game() if is_guest else Refusal("not-found")) from None
    if is_guest and not ((found.line == own.line and found.pk >= own.pk) or _had_link(request, found)):
        raise only_this_game()
    return new_sheet_made(found) if from_htmx(request) else see_other(sheet_path(found.scoring_key))


@require_POST
def undo(request: HttpRequest, key: str) -> HttpResponse:
    """A guest goes back only to a game that it was given."""
    remember(request)
    sheet = sheet_to_score(key)
    is_holder, before = holds(request, sheet, sheet.series), undo_game(key)
    given = Opened.objects.filter(library=device.library_id(request))
    if before and (is_holder or given.filter(key=before.scoring_key).exists()):
        return see_other(sheet_path(before.scoring_key))
    if is_holder and sheet.series.sheets.exists():
        return see_other(keyed_url("own-series", sheet.series.scoring_key))
    response = see_other(f"{url('home')}?deleted=empty")
    device.remember_place(request, response, "")
    return response
