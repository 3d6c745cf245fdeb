"""What a contest's views share: reading it for a page, and answering a page that asks again and again."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from scoring.display.component import digest_of
from scoring.display.contest.lines import ContestPage
from scoring.queries.contests import contest_to_organise, open_contest, read_play
from scoring.queries.snapshot import one_moment
from scoring.refusals import Refusal
from scoring.views.access import from_htmx


@one_moment()
def read_page(key: str) -> ContestPage:
    contest = open_contest(key)
    return ContestPage(contest, read_play(contest), key)


@one_moment()
def organisers_page(key: str) -> ContestPage:
    contest = contest_to_organise(key)
    return ContestPage(contest, read_play(contest), key)


def nothing_new() -> HttpResponse:
    return HttpResponse(status=204)


def live_page(request: HttpRequest, frame: str, part: str, **context: Any) -> HttpResponse:
    """The `frame` around the `part` that changes. htmx gets the part alone, and only if it shows another."""
    html = render_to_string(part, context)
    shown = digest_of(html)
    live = format_html(
        '{}<input type="hidden" id="shown" name="shown" value="{}" hx-swap-oob="true">',
        mark_safe(html),
        shown,
    )
    if not from_htmx(request):
        return render(request, frame, {"live": live, **context})
    return nothing_new() if request.GET.get("shown") == shown else HttpResponse(live)


def refused(request: HttpRequest, refusal: Refusal, template: str, **context: Any) -> HttpResponse:
    """The form again, as it was posted, with the reason beside its field or else at the top."""
    if from_htmx(request):
        raise refusal
    errors = refusal.details.get("errors", {})
    context = {"errors": errors, "flash": "" if errors else refusal.message, "here": request.path, **context}
    return refusal.mark(render(request, template, context))
