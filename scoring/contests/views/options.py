"""A contest's title and format, and its links."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from scoring.common.html import link_to_share
from scoring.common.http import form_again, posted, see_other
from scoring.common.links import keyed_url, reach, site_origin
from scoring.common.refusals import Refusal
from scoring.contests.actions import contest as actions
from scoring.contests.display.lines import ContestPage
from scoring.contests.forms import ContestLinkForm, OptionsForm
from scoring.contests.pairing.formats import tables_for
from scoring.contests.queries import contest_to_organise
from scoring.contests.wording import format_choices
from scoring.joins import hand_over, remember, successor
from scoring.models import TableCard

from .pages import organisers_page, read_page


@require_http_methods(["GET", "HEAD", "POST"])
def options(request: HttpRequest, key: str) -> HttpResponse:
    page, template = organisers_page(key), "contests/options.html"
    contest, size = page.contest, len(page.play.entrants)
    rounds = str(page.last_round) if contest.rounds else ""
    typed = {"title": contest.title, "format": contest.format, "rounds": rounds, **posted(request)}
    context = format_choices(size, typed["format"], contest.rounds, contest.target)
    context |= {"page": page, "typed": typed}
    if request.method != "POST":
        return render(request, template, context | {"errors": {}})
    form = OptionsForm({"title": contest.title, **posted(request)})
    form.size = size
    try:
        actions.change_options(key, **form.accepted())
    except Refusal as refusal:
        return form_again(request, refusal, template, context)
    return see_other(keyed_url("contest", key))


def _cards_in_use(page: ContestPage) -> list[TableCard]:
    tables = tables_for(page.play.format, len(page.play.entrants))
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
