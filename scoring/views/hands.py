"""Saving, correcting and removing hands."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_http_methods, require_POST
from django_htmx.http import HttpResponseClientRedirect

from scoring import device
from scoring.display.board import Board
from scoring.display.history import HandPoints
from scoring.display.question import errors_of, question_of
from scoring.display.script_words import ScriptWords
from scoring.display.sheet import form_parts
from scoring.engine import Entry, HouseRules
from scoring.engine.entry import Fields
from scoring.forms.hand import FORM, LARGEST, read_clash, read_entry, read_rules, read_submission
from scoring.forms.reader import Reader
from scoring.game import Game
from scoring.links import sheet_path
from scoring.queries.games import open_game
from scoring.refusals import Refusal, data_response, wants_data
from scoring.series.on_device import remember
from scoring.writes.corrections import checked, correct_hand, set_removed
from scoring.writes.hands import record_hand, withdraw_hand

from .access import from_htmx, game_to_read, posted, render_sheet, see_other, sheet_to_score, show_change


def _kept(game: Game, rules: HouseRules, data: Mapping[str, str], refusal: Refusal | None) -> dict[str, Any]:
    """The form with its entry still in it, and what is wrong or else what it would score."""
    parts = form_parts(game, rules, data, errors_of(refusal, game) if refusal else {})
    parts["words"] = ScriptWords(game=game.words)
    if refusal:
        return parts | {"question": question_of(refusal, game), "refused": True}
    if data.get("preview") == "lists":
        return parts
    scored = checked(read_entry(Reader(data), len(game.names)), rules)
    return parts | {"preview": HandPoints(game.names, scored)}


def _as_data(refusal: Refusal, game: Game) -> dict[str, Any]:
    """`Refusal` in core/outbox.js."""
    question = question_of(refusal, game)
    context = {"question": question, "game": game}
    return {
        "cause": refusal.cause,
        "errors": {point: " ".join(messages) for point, messages in errors_of(refusal, game).items()},
        "question": question and render_to_string("scoring/parts/question.html", context),
    }


@require_POST
def save(request: HttpRequest, key: str) -> HttpResponse:
    sheet, data = sheet_to_score(key), posted(request)
    rules = read_rules(Reader(data)) or sheet.rules
    try:
        submission = read_submission(data, sheet.seating.sides)
        if rules.game != sheet.rules.game:
            rules, submission = sheet.rules, replace(submission, rules=sheet.rules)
        if "preview" in data:
            game = open_game(key)
            return render_sheet(request, game, False, here=game.path, **_kept(game, rules, data, None))
        serial = record_hand(key, submission)
    except Refusal as refusal:
        game = open_game(key)
        if wants_data(request):
            return refusal.mark(render_sheet(request, game, True, refusal=_as_data(refusal, game)))
        form = _kept(game, rules, {"number": str(game.next_number), **data}, refusal)
        return refusal.mark(render_sheet(request, game, from_htmx(request), here=game.path, **form))
    response = show_change(request, key, with_form=True, serial=serial)
    response["Marquoir-Serial"] = serial
    return response


@require_POST
def withdraw(request: HttpRequest, key: str) -> HttpResponse:
    sheet_to_score(key)
    reader = Reader(posted(request))
    request_ids, taps = reader.request_ids("request_ids"), reader.ids("taps")
    reader.finish()
    withdraw_hand(key, request_ids, taps)
    return show_change(request, key)


def _in_form(entry: Entry, asked: str) -> Fields:
    """A hand opens in its own form. Only its scopas go with it into the other one."""
    fields = entry.to_fields()
    if asked != ("questions" if entry.written else "points"):
        return fields
    return {name: value for name, value in fields.items() if name.startswith("scopas_")} | {"entry": asked}


def _correction_page(request: HttpRequest, game: Game, serial: int, form: dict[str, Any]) -> HttpResponse:
    hand = game.hand(serial)
    points, scopas = hand.now.score.points, hand.now.entry.scopas
    board = Board(game.names, points, scopas, game.sheet.target, None, True, game.words)
    context = {"game": game, "board": board, "hand": hand, "number": game.number_of(hand), **form}
    template = "scoring/parts/hand_form.html" if from_htmx(request) else "scoring/correction.html"
    response = render(
        request, template, {"here": request.path, "words": ScriptWords(game=game.words), **context}
    )
    remember(request, response, game.key)
    device.remember_place(request, response, request.path)
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def correct(request: HttpRequest, key: str, serial: int) -> HttpResponse:
    game = game_to_read(request, key)
    if not game.can_score:
        raise Refusal("read-only")
    hand = game.hand(serial)
    if request.method != "POST":
        saved = {**_in_form(hand.now.entry, request.GET.get("entry", "")), "version": hand.version}
        return _correction_page(request, game, serial, form_parts(game, hand.now.rules, saved, {}))

    data = posted(request)
    try:
        reader = Reader(data)
        version = reader.required_number("version", 1, LARGEST, FORM)
        entry, clash = read_entry(reader, len(game.names)), read_clash(reader)
        reader.finish()
        if "preview" in data:
            return _correction_page(request, game, serial, _kept(game, hand.now.rules, data, None))
        correct_hand(key, serial, version, entry, clash, reader.advisory_id("scorer"))
    except Refusal as refusal:
        game = open_game(key)
        if wants_data(request):
            return refusal.mark(data_response({"refusal": _as_data(refusal, game)}))
        return refusal.mark(
            _correction_page(request, game, serial, _kept(game, hand.now.rules, data, refusal))
        )
    if wants_data(request):
        return data_response({})
    return HttpResponseClientRedirect(game.path) if from_htmx(request) else see_other(sheet_path(key))


@require_POST
def remove(request: HttpRequest, key: str, serial: int, removed: bool) -> HttpResponse:
    sheet_to_score(key)
    reader = Reader(posted(request))
    version = reader.required_number("version", 1, LARGEST)
    reader.finish()
    set_removed(key, serial, version, removed)
    return show_change(request, key)
