"""A season's page and its spreadsheet."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.common.downloads import chosen_separator, download
from scoring.common.html import link_to_share
from scoring.common.times import reader_zone, shown
from scoring.contests.display.season import Season
from scoring.contests.files import season_csv
from scoring.contests.queries import open_contest
from scoring.keys import new_key

from .pages import read_page


@require_safe
def season(request: HttpRequest, key: str) -> HttpResponse:
    """Its QR code holds the viewing key, whichever key opened it: the page is for pinning up."""
    page = read_page(key)
    found = Season.of(page.contest)
    context = {
        "page": page,
        "season": found,
        "dates": list(dict.fromkeys(shown(date, reader_zone(request), "yMMMMd") for date in found.dates)),
        "link": link_to_share(request, "season", page.contest.viewing_key, "season"),
        "request_id": new_key(),
    }
    return render(request, "contests/season.html", context)


@require_safe
def export(request: HttpRequest, key: str) -> HttpResponseBase:
    contest = open_contest(key)
    text = season_csv(Season.of(contest).lines, chosen_separator(request))
    return download([text], [_("The season"), contest.title], "csv")
