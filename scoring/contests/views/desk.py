"""Following a contest, and running its rounds from the desk."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe

from scoring.common.html import qr_code
from scoring.common.http import form_again, from_htmx, posted, see_other
from scoring.common.limits import MAX_ENTRANT
from scoring.common.links import keyed_url, site_origin
from scoring.common.refusals import Refusal
from scoring.common.times import reader_zone, shown
from scoring.common.values import one_line
from scoring.contests.actions import rounds
from scoring.contests.display.lines import ContestPage
from scoring.contests.display.wall import wall_screen
from scoring.contests.display.whereabouts import find_entrants, whereabouts
from scoring.contests.forms import RoundForm, UndoForm
from scoring.contests.queries import contest_to_organise, open_contest, polling
from scoring.joins import remember
from scoring.keys import new_key

from .entrants import sign_up
from .pages import live_page, organisers_page, read_page, shared_page


def _desk(request: HttpRequest, page: ContestPage, flash: str = "") -> HttpResponse:
    context = {"page": page, "flash": flash, "here": keyed_url("contest", page.key), "request_id": new_key()}
    if not (page.play.entrants or from_htmx(request)):
        return render(request, "contests/entrants.html", sign_up(page, {}) | context)
    return live_page(request, "desk", context)


@require_safe
def contest(request: HttpRequest, key: str) -> HttpResponse:
    """The desk, or for a viewer the matches and standings.

    The desk never polls a copy, which could take back what the organiser has just done.
    """
    organises = key == open_contest(key).organiser_key
    if not from_htmx(request):
        remember(request, key)
    if organises:
        return _desk(request, read_page(key))
    find = one_line(request.GET.get("find", ""))[:MAX_ENTRANT]
    with polling(from_htmx(request)):
        found = find_entrants(read_page(key), find) if find else []

    def with_found(shared: str) -> str:
        return render_to_string("contests/found.html", {"find": find, "found": found, "shared": shared})

    return shared_page(request, key, "watch", lambda: {"page": read_page(key), "find": find}, with_found)


def _dated(request: HttpRequest, key: str) -> dict[str, Any]:
    page = read_page(key)
    date = None if from_htmx(request) else page.date
    return {"page": page, "date": date and shown(date, reader_zone(request), "yMMMMd")}


@require_safe
def results(request: HttpRequest, key: str) -> HttpResponse:
    return shared_page(request, key, "results", lambda: _dated(request, key))


@require_safe
def pairings(request: HttpRequest, key: str) -> HttpResponse:
    """The round by name, to print and pin up."""
    context = _dated(request, key)
    page = context["page"]
    context["places"] = [whereabouts(page, entrant) for entrant in page.entrants]
    return render(request, "contests/pairings.html", context)


@require_safe
def wall(request: HttpRequest, key: str) -> HttpResponse:
    """The screen on the wall. It holds only the viewing key, whichever key opened it."""

    def context() -> dict[str, Any]:
        page = read_page(key)
        link = site_origin(request) + keyed_url("contest", page.contest.viewing_key)
        return {"room": wall_screen(page), "qr": qr_code(link)}

    return shared_page(request, key, "wall", context)


def _to_the_desk(request: HttpRequest, key: str, refusal: Refusal | None = None) -> HttpResponse:
    """Answer a post from the desk, with the reason at the top if it was refused."""
    if not refusal:
        return _desk(request, read_page(key)) if from_htmx(request) else see_other(keyed_url("contest", key))
    if from_htmx(request):
        raise refusal
    return refusal.mark(_desk(request, organisers_page(key), refusal.message))


@require_POST
def start_round(request: HttpRequest, key: str) -> HttpResponse:
    contest_to_organise(key)
    try:
        rounds.start_round(key, **RoundForm(request.POST).accepted())
    except Refusal as refusal:
        return _to_the_desk(request, key, refusal)
    return _to_the_desk(request, key)


@require_POST
def undo_round(request: HttpRequest, key: str, number: int) -> HttpResponse:
    contest_to_organise(key)
    try:
        given = UndoForm(posted(request)).accepted()
        rounds.undo_round(key, number, given["discard"], given["seen"])
    except rounds.DiscardToConfirm as refusal:
        context = {"page": organisers_page(key), "number": number, "here": keyed_url("contest", key)}
        return form_again(request, refusal, "contests/undo.html", context)
    except Refusal as refusal:
        return _to_the_desk(request, key, refusal)
    return _to_the_desk(request, key)


@require_POST
def finish(request: HttpRequest, key: str, ended: bool) -> HttpResponse:
    try:
        rounds.set_ended(key, ended)
    except Refusal as refusal:
        return _to_the_desk(request, key, refusal)
    return _to_the_desk(request, key)
