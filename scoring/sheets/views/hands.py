"""Saving a hand."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scoring.common import device
from scoring.common.http import from_htmx, posted
from scoring.common.refusals import Refusal
from scoring.engine import HouseRules
from scoring.keys import new_key
from scoring.models import Sheet
from scoring.sheets.actions.hands import record_hand
from scoring.sheets.display.posted_hand import refusal_parts, refused_form, unsaved_form
from scoring.sheets.forms.hand import HandForm
from scoring.sheets.queries import open_game
from scoring.sheets.rights import sheet_to_score

from .responses import sheet_fragment, sheet_page, to_the_sheet


def _rules_shown(form: HandForm, sheet: Sheet) -> HouseRules:
    """A hand keeps the house rules that its form was showing. It cannot bring another game."""
    form.is_valid()
    rules: HouseRules | None = form.cleaned_data.get("house_rules")
    return rules if rules and rules.game == sheet.rules.game else sheet.rules


def _unsaved(request: HttpRequest, key: str, rules: HouseRules) -> HttpResponse | None:
    game, data = open_game(key), posted(request)
    if not (form := unsaved_form(game, rules, data)):
        return None
    response = sheet_page(request, game, here=game.path, **form)
    if data.get("preview") == "other-form":
        device.remember_entry_form(response, form["posted"]["entry"])
    return response


def _refused(request: HttpRequest, key: str, rules: HouseRules, refusal: Refusal) -> HttpResponse:
    game = open_game(key)
    if from_htmx(request):
        return refusal.mark(sheet_fragment(request, game, **refusal_parts(game, refusal)))
    data = {"number": str(game.next_number), **posted(request)}
    if refusal.cause == "request-reused":
        data["request_id"] = new_key()
    return refusal.mark(sheet_page(request, game, here=game.path, **refused_form(game, rules, data, refusal)))


@require_POST
def save(request: HttpRequest, key: str) -> HttpResponse:
    sheet, data = sheet_to_score(key, in_a_match=True), posted(request)
    form = HandForm(data, sheet.seating.sides)
    rules = _rules_shown(form, sheet)
    try:
        if ("preview" in data or "agreed" in data) and (page := _unsaved(request, key, rules)):
            return page
        submission = form.submission()
        serial = record_hand(key, replace(submission, rules=rules) if submission.rules else submission)
    except Refusal as refusal:
        return _refused(request, key, rules, refusal)
    response = to_the_sheet(request, key)
    response["Marquoir-Serial"] = serial
    return response
