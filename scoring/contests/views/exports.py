"""A contest as a file."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.common.database import snapshot
from scoring.common.downloads import chosen_separator, download, download_headers
from scoring.contests.files import contest_csv, contest_json
from scoring.contests.queries import open_contest, read_play


@require_safe
@snapshot()
def contest_as_json(request: HttpRequest, key: str) -> HttpResponseBase:
    contest = open_contest(key)
    return download(
        contest_json(contest, read_play(contest)), download_headers([_("Contest"), contest.title], "json")
    )


@require_safe
@snapshot()
def contest_as_csv(request: HttpRequest, key: str) -> HttpResponse:
    contest = open_contest(key)
    text = contest_csv(read_play(contest), chosen_separator(request))
    return HttpResponse(text, headers=download_headers([_("Contest"), contest.title], "csv"))
