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
from scoring.engine import GAMES
from scoring.sheets.actions.starts import create_sheet
from scoring.sheets.display.script_data import script_data
from scoring.sheets.display.table_form import table_form
from scoring.sheets.forms.table import NewGameForm, sheet_fields
from scoring.sheets.views.start import start_game

from .bin import in_bin
from .cards import SeriesCard
from .devices import held_series, remember
from .entries import contest_line
from .my_games import offers_link
from .recent import RecentSeries, last_table, own_contests, recent_series
from .regulars import offered_series

MOST_CARDS = 6
MOST_MATCHES = 2
"""Of those cards. One evening's matches must not push a family's series off the page."""
MOST_CONTESTS = 3


def _latest_series(request: HttpRequest) -> list[RecentSeries]:
    recent = recent_series(request, 4 * MOST_CARDS)
    old_matches = [each for each in recent if each.is_match][MOST_MATCHES:]
    return [each for each in recent if each not in old_matches][:MOST_CARDS]


@snapshot()
def _context(request: HttpRequest, data: Mapping[str, str], errors: Errors) -> dict[str, Any]:
    now = timezone.now().astimezone(reader_zone(request))
    form = table_form(data, MAX_SEATS, errors)
    return {
        **form,
        "script_data": script_data("home"),
        "spoken_of": GAME_WORDS[form["chosen_game"]],
        "cards": [
            SeriesCard(each, now, first=not place) for place, each in enumerate(_latest_series(request))
        ],
        "regulars": offered_series(held_series(request)),
        "contests": [(contest_line(contest.pk), contest) for contest in own_contests(request, MOST_CONTESTS)],
        "offers_link": offers_link(request),
        # The page holds this device's keys. If it echoed the query, its compressed size could betray one.
        "here": url("home"),
    }


@require_safe
@cache_control(private=True, no_cache=True)
def home(request: HttpRequest) -> HttpResponse:
    remember(request)
    last = last_table(request)
    plain = sheet_fields(NewGameForm({"game": usual_game()}).sheet())
    fields, game = last or plain, request.GET.get("game")
    if game in GAMES and not (last and game == last.get("game", "scopa")):
        # Another game than the last table's starts from its own target and table.
        fields = fields | {"game": game, "target": "", "table": ""}
    with snapshot():
        context = _context(request, fields, {})
        context |= {"remembered": plain if last and last != plain else None, "unfolded": game in GAMES}
        if (deleted := request.GET.get("deleted")) is not None:
            notes = {
                "contest": _("The contest was deleted."),
                "series": _("All those games were deleted."),
                "empty": _("That game was undone before its first hand."),
            }
            context["note"] = notes.get(deleted, _("The sheet was deleted."))
            context["undo"] = in_bin(request)[:1] if deleted != "empty" else []
        return render(request, "library/home.html", context)


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    try:
        return start_game(request, create_sheet)
    except Refusal as refusal:
        context = _context(request, posted(request), refusal.errors) | {"refused": True}
        hidden = {"game", "first_dealer", "request_id"}
        return form_again(request, refusal, "library/home.html", context, hidden)


@require_safe
@never_cache
def resume(request: HttpRequest) -> HttpResponse:
    """The way back from the rules, whose pages hold no key."""
    remember(request)
    with snapshot():
        for recent in recent_series(request, 1):
            return see_other(device.last_place(request, sheet_path(recent.last_opened.key(recent.can_score))))
    return see_other(url("home"))
