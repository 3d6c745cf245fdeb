"""Setting a contest up."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods

from scoring.common import device
from scoring.common.http import client_of, form_again, from_htmx, posted, see_other
from scoring.common.limits import MAX_NAME
from scoring.common.links import keyed_url, url
from scoring.common.refusals import Refusal
from scoring.common.wording.games import usual_game
from scoring.contests.actions.contest import create_contest
from scoring.contests.forms import NewContestForm
from scoring.contests.wording import format_choices
from scoring.engine import GAMES
from scoring.joins import remember
from scoring.keys import first_key, new_key
from scoring.sheets.display.table_form import table_form

TEMPLATE = "contests/new.html"
NAMES_SHOWN = 200


def _shown(name: str) -> str:
    """A line that is too long is cut: thousands of accents on one letter would stall the browser."""
    return name if len(name) <= MAX_NAME else name[:MAX_NAME] + "…"


def _context(data: Mapping[str, str]) -> dict[str, Any]:
    """The form as it was typed, its list as it reads, and the formats that suit it."""
    if data.get("format") == data.get("suggested"):
        data = {**data, "format": ""}  # It was not chosen, so it follows the list.
    form = NewContestForm(data)
    errors, given = form.errors_by_place(), form.cleaned_data
    target = given.get("target") or given.get("other_target") or GAMES[form.game]
    return {
        **table_form(data, 0, errors),
        **format_choices(form.size, given.get("format", ""), given.get("rounds", 0), target),
        "typed": {**data, "request_id": data.get("request_id") or new_key()},
        "names": [_shown(each.name) for each in form.listed[:NAMES_SHOWN]],
        "size": form.size,
        "here": url("new-contest"),
    }


def _create(request: HttpRequest, form: NewContestForm) -> HttpResponse:
    contest, given = form.contest(), form.accepted()
    if given["request_id"]:
        asked = {**given, "house_rules": contest.house_rules}
        contest.organiser_key = first_key(device.device_secret(request), given["request_id"], asked)
    contest = create_contest(contest, given["entrants"], client_of(request))
    remember(request, contest.organiser_key)
    return see_other(keyed_url("contest", contest.organiser_key))


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True, no_cache=True)
def new(request: HttpRequest) -> HttpResponse:
    data = posted(request)
    if request.method != "POST":
        return render(request, TEMPLATE, _context({"game": usual_game()}) | {"errors": {}})
    if "preview" in data:
        part = "contests/preview.html" if from_htmx(request) else TEMPLATE
        return render(request, part, _context(data) | ({} if data.get("entrants") else {"errors": {}}))
    try:
        return _create(request, NewContestForm(data))
    except Refusal as refusal:
        return form_again(request, refusal, TEMPLATE, _context(data), hidden={"game", "request_id"})
