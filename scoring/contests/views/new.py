"""Setting a contest up: from nothing, or from the one before."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_POST

from scoring.common import device
from scoring.common.http import client_of, form_again, from_htmx, posted, see_other
from scoring.common.links import keyed_url, url
from scoring.common.refusals import Refusal, invalid
from scoring.common.wording.games import usual_game
from scoring.contests.actions.again import next_contest
from scoring.contests.actions.contest import create_contest
from scoring.contests.display.setup import list_parts, settings_parts
from scoring.contests.forms import AgainForm, ListForm, SettingsForm
from scoring.joins import remember
from scoring.keys import first_key, new_key
from scoring.models import Contest

TEMPLATE = "contests/new.html"


def _context(data: Mapping[str, str]) -> dict[str, Any]:
    """The form as it was typed, its list as it reads, and the formats that suit it."""
    settings, names = SettingsForm(data), ListForm(data)
    return {
        **list_parts(names),
        **settings_parts(settings, len(names.pasted.entrants)),
        "errors": settings.errors_by_place() | names.errors_by_place(),
        "request_id": data.get("request_id") or new_key(),
        "here": url("new-contest"),
    }


def _create(
    request: HttpRequest, contest: Contest, names: Sequence[str], asked: Mapping[str, Any]
) -> HttpResponse:
    """The same `asked`, with its `request_id`, finds the contest that it made before."""
    if asked["request_id"]:
        contest.organiser_key = first_key(device.device_secret(request), asked["request_id"], asked)
    contest = create_contest(contest, names, client_of(request))
    remember(request, contest.organiser_key)
    return see_other(keyed_url("contest", contest.organiser_key))


@require_http_methods(["GET", "HEAD", "POST"])
@cache_control(private=True, no_cache=True)
def new(request: HttpRequest) -> HttpResponse:
    data = posted(request) if request.method == "POST" else {"game": usual_game(), "preview": ""}
    settings, names = SettingsForm(data), ListForm(data)
    if "preview" in data or names.needs_a_look:
        part = "contests/new_preview.html" if from_htmx(request) else TEMPLATE
        return render(request, part, _context(data) | {"must_look": "preview" not in data})
    try:
        if errors := names.errors_by_place() | settings.errors_by_place():
            raise invalid(errors)
        columns, listed = settings.columns(), names.accepted()["entrants"]
        asked = {**columns, "entrants": listed, "request_id": settings.accepted()["request_id"]}
        return _create(request, Contest(**columns), listed, asked)
    except Refusal as refusal:
        return form_again(request, refusal, TEMPLATE, _context(data), hidden={"game", "request_id"})


@require_POST
def again(request: HttpRequest, key: str) -> HttpResponse:
    asked = AgainForm(posted(request)).accepted()
    contest, names = next_contest(key, asked["consolation"], asked["new_season"])
    return _create(request, contest, names, {**asked, "after": key})
