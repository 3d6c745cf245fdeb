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
from scoring.common.http import form_again, posted, see_other
from scoring.common.links import sheet_path, url
from scoring.common.refusals import Errors, Refusal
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
from .recent import RecentSeries, last_table, recent_series, remember_all


def _context(
    request: HttpRequest, recent: list[RecentSeries], data: Mapping[str, str], errors: Errors
) -> dict[str, Any]:
    now = timezone.now().astimezone(reader_zone(request))
    form = table_form(data, MAX_SEATS, errors)
    contests = organised_by(device.recent_keys(request, "contests"))
    return {
        **form,
        "script_data": script_data("home"),
        "spoken_of": GAME_WORDS[form["chosen_game"]],
        "cards": [SeriesCard(series, now, first=not place) for place, series in enumerate(recent)],
        "contests": [(title_of(contest), contest) for contest in contests],
        # The page holds this device's keys. If it echoed the query, its compressed size could betray one.
        "here": url("home"),
    }


@require_safe
@cache_control(private=True, no_cache=True)
@snapshot()
def home(request: HttpRequest) -> HttpResponse:
    recent = recent_series(request)
    last = last_table(request, recent)
    plain = sheet_fields(NewGameForm({"game": usual_game()}).sheet())
    fields, game = last or plain, request.GET.get("game")
    if game in GAMES and not (last and game == last.get("game", "scopa")):
        # Another game than the last table's starts from its own target and table.
        fields = fields | {"game": game, "target": "", "table": ""}
    context = _context(request, recent, fields, {})
    context |= {"remembered": plain if last and last != plain else None, "unfolded": game in GAMES}
    if "deleted" in request.GET:
        is_contest = request.GET["deleted"] == "contest"
        context["note"] = _("The contest was deleted.") if is_contest else _("The sheet was deleted.")
    response = render(request, "library/home.html", context)
    if any(each.keys[-1] not in device.recent_keys(request) for each in recent):
        remember_all(response, recent)  # The cookie is from before a series had keys of its own.
    return response


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    try:
        return start_game(request, create_sheet)
    except Refusal as refusal:
        context = _context(request, recent_series(request), posted(request), refusal.errors) | {
            "refused": True
        }
        hidden = {"game", "first_dealer", "request_id"}
        return form_again(request, refusal, "library/home.html", context, hidden)


@require_safe
@never_cache
@snapshot()
def resume(request: HttpRequest) -> HttpResponse:
    """The way back from the rules, whose pages hold no key."""
    series = recent_series(request)
    if not series:
        return see_other(url("home"))
    sheet = series[0].last_opened or series[0].series.sheets.latest("pk")
    return see_other(device.last_place(request, sheet_path(sheet.key(series[0].can_score))))
