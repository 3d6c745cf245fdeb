"""Reading a series, and its options: the title, its players' names, and its links."""

from functools import partial
from urllib.parse import urlencode

from babel.dates import get_month_names
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.common.database import snapshot
from scoring.common.html import qr_code
from scoring.common.http import form_again, from_htmx, posted, see_other
from scoring.common.links import keyed_url, reach, site_origin
from scoring.common.refusals import Refusal
from scoring.common.times import reader_zone
from scoring.common.wording.terms import reader_locale
from scoring.joins import hand_over, remember, successor
from scoring.models import Series, Sheet
from scoring.series.actions.links import replace_links, replaced_alone
from scoring.series.actions.players import MergeToConfirm, rename_player, set_options
from scoring.series.display.page import SeriesPage
from scoring.series.forms import LinkForm, OptionsForm, RenameForm, SeriesPageForm
from scoring.series.statistics.games import open_series
from scoring.series.statistics.standings import player_name, standings_of
from scoring.sheets.rights import open_as, series_to_change, series_to_read


def _page(request: HttpRequest, series: Series, can_score: bool, sheet: Sheet) -> HttpResponse:
    """`sheet` is the game that the page leads back to."""
    if sheet.match_id:
        return see_other(keyed_url("sheet", sheet.key(can_score)))  # Its standings are the contest's.
    shown = SeriesPage(series, can_score, SeriesPageForm(request.GET).filters(), reader_zone(request))
    response = render(request, "series/page.html", {"page": shown, "sheet_key": sheet.key(can_score)})
    response["Marquoir-Revision"] = series.revision
    return response


def _opened(request: HttpRequest, key: str, response: HttpResponse) -> HttpResponse:
    if not from_htmx(request):  # A refresh is not the reader opening the series.
        remember(request, key)
    return response


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    """The series' page, opened with a sheet's key."""
    with snapshot():
        sheet, can_score = series_to_read(request, key)
        response = _page(request, sheet.series, can_score, sheet)
    return _opened(request, key, response)


@require_safe
def own_page(request: HttpRequest, key: str) -> HttpResponse:
    """The series' page, opened with one of its own keys."""
    with snapshot():
        series = open_series(key)
        response = _page(request, series, series.scoring_key == key, series.sheets.latest("pk"))
    return _opened(request, key, response)


@require_safe
def events(request: HttpRequest, key: str) -> HttpResponse:
    """Reached only under `runserver`, which has no event stream. A 204 has the page poll instead."""
    open_series(key)
    return HttpResponse(status=204)


def _options(request: HttpRequest, key: str, refusal: Refusal | None = None) -> HttpResponse:
    sheet, can_score = series_to_read(request, key)
    game, origin = open_as(request, sheet.key(can_score)), site_origin(request)
    address = origin + keyed_url("own-series", game.in_series.key)
    players = sorted(standings_of(game.sheet.series_id).players.values(), key=lambda player: player.id)
    context = {
        "game": game,
        "key": key,
        "here": keyed_url("series-options", key),
        "typed": {
            "title": game.in_series.title,
            "season_month": str(sheet.series.season_month),
            **posted(request),
        },
        "months": get_month_names("wide", "stand-alone", reader_locale()),
        "errors": {},
        "players": {player.id: player_name(player) for player in players},
        "address": address,
        "qr": qr_code(address),
        "reach": reach(origin),
    }
    if isinstance(refusal, MergeToConfirm):
        context |= {"merging": True, "flash": ""}
    if refusal:
        return form_again(request, refusal, "series/options.html", context)
    return render(request, "series/options.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def options(request: HttpRequest, key: str) -> HttpResponse:
    if request.method != "POST":
        return _options(request, key)
    series_to_change(request, key)
    try:
        set_options(key, OptionsForm(posted(request)).columns())
    except Refusal as refusal:
        return _options(request, key, refusal)
    return see_other(keyed_url("series", key))


@require_POST
def rename(request: HttpRequest, key: str) -> HttpResponse:
    sheet = series_to_change(request, key)
    form = RenameForm(posted(request), standings_of(sheet.series_id).players)
    try:
        rename_player(key, **form.accepted())
    except Refusal as refusal:
        return _options(request, key, refusal)
    return see_other(keyed_url("series", key))


@require_POST
def replace_link(request: HttpRequest, key: str) -> HttpResponse:
    data = posted(request)
    # A post whose first answer was lost comes again under the link that it replaced.
    new = successor(request, key) if data.get("link") == "scoring" else ""
    if new in ("", key) or (replaced_alone(key) and not data.get("only")):
        series_to_change(request, new or key)
        asked = LinkForm(data).accepted()
        new = replace_links(new or key, asked["link"], bool(asked["only"]), partial(hand_over, request))
    query = urlencode({"replaced": data["link"]} | ({"only": "game"} if data.get("only") else {}))
    return see_other(f"{keyed_url('share', new)}?{query}")
