"""What a contest's views share: reading it for a page, and answering polls."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from scoring.common.database import snapshot
from scoring.common.html import digest_of
from scoring.common.http import from_htmx
from scoring.common.links import site_origin
from scoring.contests.display.lines import ContestPage
from scoring.contests.queries import cached_for_a_second, contest_to_organise, open_contest, read_play


@snapshot()
def read_page(key: str) -> ContestPage:
    contest = open_contest(key)
    return ContestPage(contest, read_play(contest), key)


@snapshot()
def organisers_page(key: str) -> ContestPage:
    contest = contest_to_organise(key)
    return ContestPage(contest, read_play(contest), key)


def _with_digest(html: str) -> SafeString:
    """Add the hidden field by which a page's polls say what it shows."""
    field = '<input type="hidden" id="shown" name="shown" value="{}" hx-swap-oob="true">'
    return mark_safe(html) + format_html(field, digest_of(html))


def _answer_poll(request: HttpRequest, html: str) -> HttpResponse:
    is_shown = request.GET.get("shown") == digest_of(html)
    return HttpResponse(status=204) if is_shown else HttpResponse(_with_digest(html))


def live_page(
    request: HttpRequest, name: str, context: dict[str, Any], wrap: Callable[[str], str] = str
) -> HttpResponse:
    """Render NAME.html around NAME_now.html, its part that changes. A poll gets that part alone, or a 204."""
    html = wrap(render_to_string(f"contests/{name}_now.html", context))
    if from_htmx(request):
        return _answer_poll(request, html)
    return render(request, f"contests/{name}.html", {"live": _with_digest(html), **context})


def shared_page(
    request: HttpRequest,
    key: str,
    name: str,
    context: Callable[[], dict[str, Any]],
    wrap: Callable[[str], str] = str,
) -> HttpResponse:
    """A `live_page` whose viewers' polls share one rendering. `wrap` adds what is a reader's own."""
    contest = open_contest(key)
    if not from_htmx(request) or key != contest.viewing_key:
        return live_page(request, name, context(), wrap)
    part = f"contests/{name}_now.html"
    variant = (part, get_language(), site_origin(request))
    html = cached_for_a_second(contest, variant, lambda: render_to_string(part, context()))
    return _answer_poll(request, wrap(html))
