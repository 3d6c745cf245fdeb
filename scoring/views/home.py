"""The home page, and starting a game."""

from collections.abc import Callable, Mapping
from datetime import timedelta
from functools import partial
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from scoring import device
from scoring.display.contest.lines import title_of
from scoring.display.dates import reader_zone
from scoring.display.script_words import script_data
from scoring.display.series_card import SeriesCard
from scoring.display.table_form import table_form
from scoring.engine import GAMES
from scoring.forms.table import NewGameForm, sheet_fields
from scoring.keys import first_key
from scoring.links import sheet_path, url
from scoring.models import Sheet
from scoring.queries.contests import organised_by
from scoring.queries.snapshot import one_moment
from scoring.refusals import Refusal
from scoring.series.last_table import last_table, remember_table
from scoring.series.on_device import KeptSeries, kept_series, remember, remember_all
from scoring.tables import MAX_SEATS
from scoring.times import moment
from scoring.wording.games import GAME_WORDS, usual_game
from scoring.writes.sheets import create_sheet
from scoring.writes.starts import start_from, start_once

from .access import client_of, from_htmx, posted
from .answers import new_sheet_made, see_other


def _home(
    request: HttpRequest, kept: list[KeptSeries], data: Mapping[str, str], **context: Any
) -> HttpResponse:
    now = timezone.now().astimezone(reader_zone(request))
    cards = [SeriesCard(series, now, first=not place) for place, series in enumerate(kept)]
    context |= table_form(data, MAX_SEATS, context.get("errors", {})) | {"script_data": script_data("home")}
    spoken_of = GAME_WORDS[context["chosen_game"]]
    contests = [(title_of(each), each) for each in organised_by(device.recent_keys(request, "contests"))]
    context |= {"cards": cards, "contests": contests, "spoken_of": spoken_of}
    # It holds this device's keys. Were it to repeat the query too, its size would confirm a guess at one.
    context["here"] = url("home")
    return render(request, "scoring/home.html", context)


@require_safe
@cache_control(private=True, no_cache=True)
@one_moment()
def home(request: HttpRequest) -> HttpResponse:
    kept = kept_series(request)
    last = last_table(request, kept)
    deleted = (
        _("The contest was deleted.")
        if request.GET.get("deleted") == "contest"
        else _("The sheet was deleted.")
    )
    flash = deleted if "deleted" in request.GET else ""
    game = request.GET.get("game")
    # Another game than the last table's starts from its own target and table.
    asked = (
        {"game": game, "target": "", "table": ""}
        if game in GAMES and game != (last and last.get("game", "scopa"))
        else {}
    )
    plain = sheet_fields(NewGameForm({"game": usual_game()}).sheet())
    remembered = plain if last and last != plain else None
    response = _home(
        request, kept, (last or plain) | asked, remembered=remembered, note=flash, unfolded=game in GAMES
    )
    if any(each.keys[-1] not in device.recent_keys(request) for each in kept):
        remember_all(response, kept)  # The cookie is from before a series had keys of its own.
    return response


def start_game(request: HttpRequest, make: Callable[[Sheet, str], Sheet], series: int = 0) -> HttpResponse:
    """Read the new-game form, and answer with its sheet. With a request id, it is made once."""
    form = NewGameForm(posted(request))
    sheet, so_far = form.sheet(), form.score_so_far()
    request_id, age = form.cleaned_data["request_id"], form.cleaned_data["age"]
    sheet.started_at = moment(age or timedelta(0))
    start = partial(start_from, partial(make, sheet, client_of(request)), so_far, age)
    if request_id:
        asked = {**sheet_fields(sheet), "first_dealer": sheet.first_dealer, "series": series}
        asked |= so_far.to_fields() if so_far else {}
        if sheet.rules.game == "scopa":
            del asked["game"]  # A request from before there were other games must find its sheet.
        sheet.scoring_key = first_key(device.device_secret(request), request_id, asked)
        sheet = start_once(sheet.scoring_key, start)
    else:
        sheet = start()
    # Any other caller of htmx follows the redirect, and gets the sheet's page.
    from_outbox = request.headers.get("HX-Trigger") == "outbox"
    response = new_sheet_made(sheet) if from_outbox else see_other(sheet_path(sheet.scoring_key))
    remember_table(response, sheet)
    remember(request, response, sheet.scoring_key)
    return response


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    data = posted(request)
    try:
        return start_game(request, create_sheet)
    except Refusal as refusal:
        if from_htmx(request):
            raise
        errors = refusal.errors
        beside_a_field = errors and errors.keys().isdisjoint({"game", "first_dealer", "request_id"})
        return refusal.mark(
            _home(
                request,
                kept_series(request),
                data,
                refused=True,
                errors=errors,
                flash="" if beside_a_field else refusal.message,
            )
        )


@require_safe
@never_cache
@one_moment()
def resume(request: HttpRequest) -> HttpResponse:
    """The way back from the rules, whose pages hold no key."""
    series = kept_series(request)
    if not series:
        return see_other(url("home"))
    sheet = series[0].last_opened or series[0].series.sheets.latest("pk")
    return see_other(device.last_place(request, sheet_path(sheet.key(series[0].can_score))))
