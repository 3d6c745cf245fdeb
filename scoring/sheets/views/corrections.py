"""Correcting a saved hand, removing it, and putting it back."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from scoring.common import device
from scoring.common.html import sides_of
from scoring.common.http import from_htmx, posted
from scoring.common.refusals import Refusal
from scoring.engine import Entry, certain_primiera, without_worked_out
from scoring.engine.entry import Fields
from scoring.joins import remember
from scoring.sheets.actions.corrections import correct_hand, set_removed
from scoring.sheets.display.posted_hand import refusal_parts, refused_form, unsaved_form
from scoring.sheets.display.script_data import script_data
from scoring.sheets.display.sheet import form_parts
from scoring.sheets.forms.hand import CorrectionForm, EntryForm, VersionForm
from scoring.sheets.game import Game, PlayedHand
from scoring.sheets.queries import open_game
from scoring.sheets.rights import sheet_to_score

from .responses import to_the_sheet


def _in_form(entry: Entry, asked: str) -> Fields:
    """A hand opens in its own form. Only its scopas go with it into the other one."""
    fields = entry.to_fields()
    if asked != ("questions" if entry.written else "points"):
        return fields
    return {name: value for name, value in fields.items() if name.startswith("scopas_")} | {"entry": asked}


def _saved_form(hand: PlayedHand, asked: str) -> dict[str, object]:
    entry, rules = hand.now.entry, hand.now.rules
    worked_out = {"worked_out": entry.primiera} if without_worked_out(entry, rules) != entry else {}
    return {**_in_form(entry, asked), **worked_out, "version": hand.version}


def _without_stale_winner(data: dict[str, str], game: Game, hand: PlayedHand) -> dict[str, str]:
    """A form without scripts shows a worked-out winner as if picked. It stays only while it still follows."""
    if "worked_out" not in data or data["worked_out"] != data.get("primiera"):
        return data
    form = EntryForm(data, len(game.names))
    certain = form.is_valid() and certain_primiera(form.entry(), hand.now.rules)
    rest = {name: value for name, value in data.items() if name not in ("primiera", "worked_out")}
    return rest | dict.fromkeys(("primiera", "worked_out"), str(certain)) if certain else rest


def _page(request: HttpRequest, game: Game, hand: PlayedHand, form: dict[str, Any]) -> HttpResponse:
    context = {
        "game": game,
        "hand": hand,
        "number": game.number_of(hand),
        "sides": sides_of(game.names),
        "tile_totals": hand.now.score.points,
        "tile_scopas": hand.now.entry.scopas,
        "here": request.path,
        "script_data": script_data("score", game.words),
    }
    response = render(request, "sheets/correction.html", context | form)
    remember(request, game.key)
    device.remember_place(request, response, request.path)
    return response


def _refused(
    request: HttpRequest, key: str, serial: int, data: dict[str, str], refusal: Refusal
) -> HttpResponse:
    game = open_game(key)
    hand = game.hand(serial)
    if from_htmx(request):
        return render(
            request, "sheets/refused_correction.html", {"game": game, **refusal_parts(game, refusal)}
        )
    return _page(request, game, hand, refused_form(game, hand.now.rules, data, refusal))


@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, key: str, serial: int) -> HttpResponse:
    game = open_game(key)
    if not game.can_score:
        raise Refusal("read-only")
    hand = game.hand(serial)
    if request.method != "POST":
        saved = _saved_form(hand, request.GET.get("entry", ""))
        return _page(request, game, hand, form_parts(game, hand.now.rules, saved, {}))

    data = _without_stale_winner(posted(request), game, hand)
    try:
        if unsaved := unsaved_form(game, hand.now.rules, data):
            return _page(request, game, hand, unsaved)
        form = CorrectionForm(data, len(game.names))
        correct_hand(key, serial, form.accepted()["version"], form.entry(), form.cleaned_data["clash"])
    except Refusal as refusal:
        return refusal.mark(_refused(request, key, serial, data, refusal))
    response = to_the_sheet(request, key)
    if from_htmx(request):
        # The phone keeps the fragment, in case the sheet is slow to come.
        response["HX-Redirect"] = game.path
    return response


@require_POST
def remove(request: HttpRequest, key: str, serial: int, removed: bool) -> HttpResponse:
    sheet_to_score(key, in_a_match=True)
    set_removed(key, serial, VersionForm(posted(request)).accepted()["version"], removed)
    return to_the_sheet(request, key)
