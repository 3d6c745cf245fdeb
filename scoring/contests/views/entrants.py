"""Adding, renaming and withdrawing entrants."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST

from scoring.common.http import form_again, posted, see_other
from scoring.common.links import keyed_url
from scoring.common.names import player_id
from scoring.common.refusals import Refusal
from scoring.contests.actions import entrants as actions
from scoring.contests.display.whereabouts import whereabouts
from scoring.contests.forms import EntrantForm

from .pages import organisers_page

LIST, ONE = "contests/entrants.html", "contests/entrant.html"


@require_http_methods(["GET", "HEAD", "POST"])
def listed(request: HttpRequest, key: str) -> HttpResponse:
    page = organisers_page(key)
    by_name = sorted(page.play.entrants, key=lambda entrant: player_id(entrant.name))
    context = {"page": page, "entrants": by_name, "typed": posted(request)}
    if request.method != "POST":
        return render(request, LIST, context | {"errors": {}, "already": "already" in request.GET})
    try:
        is_new = actions.add_entrant(key, EntrantForm(posted(request)).accepted()["name"])
    except Refusal as refusal:
        return form_again(request, refusal, LIST, context)
    return see_other(keyed_url("entrants", key) + ("" if is_new else "?already"))


def _context(key: str, pk: int) -> dict[str, Any]:
    page = organisers_page(key)
    if pk not in page.play.by_id:
        raise actions.no_entrant()
    entrant = page.play.by_id[pk]
    return {
        "page": page,
        "entrant": entrant,
        "whereabouts": whereabouts(page, entrant),
        "typed": {"name": entrant.name},
        "here": keyed_url("entrant", key, pk),
    }


@require_http_methods(["GET", "HEAD", "POST"])
def rename(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    context = _context(key, pk)
    if request.method != "POST":
        return render(request, ONE, context | {"errors": {}})
    try:
        actions.rename_entrant(key, pk, EntrantForm(posted(request)).accepted()["name"])
    except Refusal as refusal:
        return form_again(request, refusal, ONE, context | {"typed": posted(request)})
    return see_other(keyed_url("entrants", key))


@require_POST
def withdraw(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    try:
        actions.withdraw_entrant(key, pk)
    except Refusal as refusal:
        return form_again(request, refusal, ONE, _context(key, pk), hidden={"entrants"})
    return see_other(keyed_url("entrants", key))


@require_POST
def bring_back(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    actions.bring_back(key, pk)
    return see_other(keyed_url("entrants", key))
