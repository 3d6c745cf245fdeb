"""A contest's title, format and game, and its links."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.common.html import link_to_share
from scoring.common.http import form_again, from_htmx, posted, see_other
from scoring.common.links import keyed_url, reach, site_origin
from scoring.common.refusals import Refusal
from scoring.contests.actions import contest as actions
from scoring.contests.display.lines import ContestPage
from scoring.contests.display.setup import settings_parts
from scoring.contests.forms import ContestLinkForm, SettingsForm, fields_over
from scoring.contests.pairing.formats import pool_sizes, tables_for
from scoring.contests.queries import contest_to_organise
from scoring.joins import hand_over, remember, successor
from scoring.models import TableCard

from .pages import organisers_page, read_page


@require_http_methods(["GET", "HEAD", "POST"])
def options(request: HttpRequest, key: str) -> HttpResponse:
    page, template = organisers_page(key), "contests/options.html"
    form = SettingsForm(fields_over(page.contest, posted(request)))
    context = {**settings_parts(form, len(page.play.entrants)), "page": page, "here": request.path}
    if request.method != "POST" or "preview" in request.POST:
        return render(request, "contests/format_preview.html" if from_htmx(request) else template, context)
    try:
        actions.change_options(key, form.columns())
    except Refusal as refusal:
        return form_again(request, refusal, template, context, hidden={"game"})
    return see_other(keyed_url("contest", key))


def _cards_in_use(page: ContestPage) -> list[TableCard]:
    """Until the format suits the list, as many as any format could take."""
    play, size = page.play, len(page.play.entrants)
    sizes = [len(pool) for pool in play.pools()] if play.round else pool_sizes(play.plan, size)
    tables = size // 2 if page.misfit else tables_for(play.plan, sizes)
    return list(page.contest.cards.filter(number__lte=tables).order_by("number"))


@require_safe
def cards(request: HttpRequest, key: str) -> HttpResponse:
    page = organisers_page(key)
    context = {
        "page": page,
        "cards": [link_to_share(request, "table", card.key, card.number) for card in _cards_in_use(page)],
        "replaced": request.GET.get("replaced"),
        "reach": reach(site_origin(request)),
    }
    return render(request, "contests/cards.html", context)


@require_safe
def share(request: HttpRequest, key: str) -> HttpResponse:
    page = read_page(key)
    remember(request)  # Its link may be replaced next, and then only the library has the new one.
    context = {
        "page": page,
        "headline": page.title,
        "subject": page.title,
        "viewing": link_to_share(request, "contest", page.contest.viewing_key, "viewing"),
        "organiser": link_to_share(request, "contest", key, "organiser") if page.organises else None,
        "tables": [card.number for card in _cards_in_use(page)],
        "replaced": request.GET.get("replaced") if page.organises else None,
        "reach": reach(site_origin(request)),
    }
    return render(request, "contests/share.html", context)


@require_POST
def replace_link(request: HttpRequest, key: str) -> HttpResponse:
    data = posted(request)
    # A post whose first answer was lost comes again under the link that it replaced.
    if data.get("link") == "organiser" and (new := successor(request, key)) not in ("", key):
        return see_other(f"{keyed_url('contest-share', new)}?replaced=organiser")
    link = ContestLinkForm(data, contest_to_organise(key).cards.count()).accepted()["link"]
    if link == "organiser":
        key = actions.replace_organiser_link(key, partial(hand_over, request))
    elif link == "viewing":
        actions.replace_viewing_link(key)
    else:
        actions.replace_table_link(key, link)
        return see_other(f"{keyed_url('table-cards', key)}?replaced={link}#table-{link}")
    return see_other(f"{keyed_url('contest-share', key)}?replaced={link}")
