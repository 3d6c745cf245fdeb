"""The home page, and its new-game form."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from scoring.common import device
from scoring.common.database import snapshot
from scoring.common.http import from_htmx, posted, see_other
from scoring.common.links import sheet_path, url
from scoring.common.refusals import Refusal
from scoring.common.tables import MAX_SEATS
from scoring.common.times import reader_zone
from scoring.common.wording.games import GAME_WORDS, usual_game
from scoring.contests.display.lines import title_of
from scoring.contests.queries import organised_by
from scoring.engine import GAMES
from scoring.sheets.actions.starts import create_sheet
from scoring.sheets.display.script_data import script_data
from scoring.sheets.display.table_form import table_form
from scoring.sheets.forms.table import NewGameForm, sheet_fields
from scoring.sheets.views.start import start_game

from .cards import SeriesCard
from .recent import KeptSeries, kept_series, last_table, remember_all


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
    return render(request, "library/home.html", context)


@require_safe
@cache_control(private=True, no_cache=True)
@snapshot()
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
@snapshot()
def resume(request: HttpRequest) -> HttpResponse:
    """The way back from the rules, whose pages hold no key."""
    series = kept_series(request)
    if not series:
        return see_other(url("home"))
    sheet = series[0].last_opened or series[0].series.sheets.latest("pk")
    return see_other(device.last_place(request, sheet_path(sheet.key(series[0].can_score))))
