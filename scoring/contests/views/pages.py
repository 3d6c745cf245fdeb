"""What a contest's views share: reading it for a page, and answering polls."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from scoring.common.database import snapshot
from scoring.common.html import digest_of
from scoring.common.http import from_htmx
from scoring.common.links import site_origin
from scoring.contests.display.lines import ContestPage
from scoring.contests.queries import contest_to_organise, for_a_second, open_contest, read_play


@snapshot()
def read_page(key: str) -> ContestPage:
    contest = open_contest(key)
    return ContestPage(contest, read_play(contest), key)


@snapshot()
def organisers_page(key: str) -> ContestPage:
    contest = contest_to_organise(key)
    return ContestPage(contest, read_play(contest), key)


def nothing_new() -> HttpResponse:
    return HttpResponse(status=204)


def _live_part(part: str, context: dict[str, Any]) -> tuple[str, str]:
    """Its HTML, and the digest that its polls send back."""
    html = render_to_string(part, context)
    shown = digest_of(html)
    field = format_html('<input type="hidden" id="shown" name="shown" value="{}" hx-swap-oob="true">', shown)
    return html + field, shown


def _if_new(request: HttpRequest, live: str, shown: str) -> HttpResponse:
    return nothing_new() if request.GET.get("shown") == shown else HttpResponse(live)


def live_page(request: HttpRequest, frame: str, part: str, **context: Any) -> HttpResponse:
    """The `frame` around the `part` that changes. htmx gets the part alone, and only if it shows another."""
    live, shown = _live_part(part, context)
    if from_htmx(request):
        return _if_new(request, live, shown)
    return render(request, frame, {"live": mark_safe(live), **context})


def shared_page(
    request: HttpRequest, key: str, frame: str, part: str, context: Callable[[], dict[str, Any]]
) -> HttpResponse:
    """A `live_page` whose viewers' polls share one part. It is rendered with no request, so has no token."""
    contest = open_contest(key)
    if not from_htmx(request) or key != contest.viewing_key:
        return live_page(request, frame, part, **context())
    what = (part, get_language(), site_origin(request))
    return _if_new(request, *for_a_second(contest, what, lambda: _live_part(part, context())))
