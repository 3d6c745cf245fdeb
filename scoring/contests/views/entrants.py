"""Adding, renaming and withdrawing entrants."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from scoring.common.http import form_again, from_htmx, posted, see_other
from scoring.common.links import keyed_url
from scoring.common.refusals import Refusal, invalid
from scoring.contests.actions import entrants as actions
from scoring.contests.display.lines import ContestPage
from scoring.contests.display.season import regulars
from scoring.contests.display.setup import list_parts
from scoring.contests.display.whereabouts import whereabouts
from scoring.contests.forms import EntrantForm, ListForm

from .pages import organisers_page

LIST, ONE = "contests/entrants.html", "contests/entrant.html"


def _box(page: ContestPage, data: Mapping[str, str]) -> dict[str, Any]:
    form = ListForm(data)
    return {**list_parts(form, (each.name for each in page.play.entrants)), "errors": form.errors_by_place()}


def sign_up(page: ContestPage, data: Mapping[str, str]) -> dict[str, Any]:
    """What the page of entrants shows."""
    return {
        **_box(page, data),
        "page": page,
        "regulars": regulars(page),
        "here": keyed_url("entrants", page.key),
    }


def _names(request: HttpRequest, page: ContestPage, form: ListForm) -> list[str]:
    """Those in the box, or those of the season that were ticked."""
    if "regulars" not in form.data:
        if names := form.accepted()["entrants"]:
            return list(names)
        raise invalid({"entrants": [_("Enter a name.")]})
    ticked = request.POST.getlist("regular")
    return [name for name in regulars(page) if name in ticked or form.data["regulars"] == "all"]


@require_http_methods(["GET", "HEAD", "POST"])
def listed(request: HttpRequest, key: str) -> HttpResponse:
    page, data = organisers_page(key), posted(request)
    form = ListForm(data)
    if "preview" in data and from_htmx(request):
        return render(request, "contests/list_preview.html", _box(page, data))
    if request.method != "POST" or "preview" in data or form.needs_a_look:
        added = request.GET.get("added", "")[:3]
        news = {"added": int(added) if added.isdecimal() else None, "must_look": form.needs_a_look}
        return render(request, LIST, sign_up(page, data) | news)
    try:
        count = actions.add_entrants(key, _names(request, page, form))
    except Refusal as refusal:
        return form_again(request, refusal, LIST, sign_up(page, data))
    return see_other(f"{keyed_url('entrants', key)}?added={count}")


def _context(key: str, pk: int) -> dict[str, Any]:
    page = organisers_page(key)
    if pk not in page.play.by_id:
        raise actions.no_entrant()
    entrant = page.play.by_id[pk]
    return {
        "page": page,
        "entrant": entrant,
        "whereabouts": whereabouts(page, entrant),
        "typed": {"name": entrant.name, "seed": page.entrants.index(entrant) + 1},
        "here": keyed_url("entrant", key, pk),
    }


@require_http_methods(["GET", "HEAD", "POST"])
def rename(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    context = _context(key, pk)
    if request.method != "POST":
        return render(request, ONE, context | {"errors": {}})
    try:
        actions.change_entrant(key, pk, **EntrantForm(posted(request)).accepted())
    except Refusal as refusal:
        return form_again(request, refusal, ONE, context | {"typed": posted(request)})
    return see_other(keyed_url("entrants", key))


@require_POST
def withdraw(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    actions.withdraw_entrant(key, pk)
    return see_other(keyed_url("entrants", key))


@require_POST
def bring_back(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    actions.bring_back(key, pk)
    return see_other(keyed_url("entrants", key))
