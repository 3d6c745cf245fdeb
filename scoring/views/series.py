"""Reading a series, and its options: the title, its players' names, and another phone."""

import re
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.display.dates import reader_zone
from scoring.display.qr import qr_code
from scoring.display.series_page import player_name, series_page
from scoring.forms.reader import Reader
from scoring.limits import MAX_TITLE
from scoring.links import reach, sheet_path, site_origin
from scoring.queries.games import open_game
from scoring.refusals import Refusal
from scoring.series.contents import read_contents
from scoring.series.on_device import remember
from scoring.series.standings import player_id, standings_of
from scoring.writes.players import MergeToConfirm, rename_player, set_title

from .access import from_htmx, posted, see_other, sheet_to_score


@require_safe
def page(request: HttpRequest, key: str) -> HttpResponse:
    asked = request.GET.get("page", "")
    number = int(asked) if re.fullmatch("[1-9][0-9]{0,8}", asked) else 1
    context = series_page(read_contents(key), number, reader_zone(request))
    response = render(request, "scoring/series/page.html", context | {"path": sheet_path(key)})
    if "Marquoir-Refresh" not in request.headers:
        remember(request, response, key)
    return response


def _options(request: HttpRequest, key: str, **context: Any) -> HttpResponse:
    game, origin = open_game(key), site_origin(request)
    address = f"{origin}{game.path}series/"
    players = sorted(standings_of(game).players.values(), key=lambda player: player.id)
    context = {
        "game": game,
        "path": game.path,
        "here": f"{game.path}series/options/",
        "typed": {"title": game.in_series.title, **posted(request)},
        "errors": {},
        "players": {player.id: player_name(player) for player in players},
        "address": address,
        "qr": qr_code(address),
        "reach": reach(origin),
        **context,
    }
    return render(request, "scoring/series/options.html", context)


def _refused(request: HttpRequest, key: str, refusal: Refusal) -> HttpResponse:
    if from_htmx(request):
        raise refusal
    if isinstance(refusal, MergeToConfirm):
        return refusal.mark(_options(request, key, merging=True))
    errors = refusal.details.get("errors", {})
    return refusal.mark(_options(request, key, errors=errors, flash="" if errors else refusal.message))


@require_http_methods(["GET", "HEAD", "POST"])
def options(request: HttpRequest, key: str) -> HttpResponse:
    if request.method != "POST":
        return _options(request, key)
    sheet_to_score(key)
    reader = Reader(posted(request))
    title = reader.name("title", MAX_TITLE)
    try:
        reader.finish()
        set_title(key, title)
    except Refusal as refusal:
        return _refused(request, key, refusal)
    return see_other(f"{sheet_path(key)}series/")


@require_POST
def rename(request: HttpRequest, key: str) -> HttpResponse:
    sheet_to_score(key)
    data, players = posted(request), standings_of(open_game(key)).players
    reader = Reader(data)
    # Not through the reader, which would strip the space that a seat's id starts with.
    player, name = data.get("player", ""), reader.name("name")
    if not name:
        reader.refuse("name", _("Enter the new name."))
    # If only the new name is there, this is the same post again.
    if player not in players and not (player and name and player_id(name) in players):
        reader.refuse("player", _("Choose one of the series’ players."))
    try:
        reader.finish()
        rename_player(key, player, name, merge=data.get("merge") == "on")
    except Refusal as refusal:
        return _refused(request, key, refusal)
    return see_other(f"{sheet_path(key)}series/")
