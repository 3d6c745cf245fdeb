"""Pages for machines: monitors and search engines."""

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_safe

from marquoir.databases import health
from scoring.common.links import site_origin
from scoring.common.refusals import Refusal
from scoring.engine import GAMES

TRANSLATED_PAGES = ("rules", "calculator")


def _line(text: str) -> HttpResponse:
    return HttpResponse(f"{text}\n", content_type="text/plain", headers={"Cache-Control": "no-store"})


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    if trouble := health.trouble():
        return Refusal("unavailable").mark(_line(f"the database {trouble}"))
    return _line("ok")


@require_safe
def bare(request: HttpRequest) -> HttpResponse:
    """The least that a request can do with the database: what the benchmark measures against."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return _line("ok")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    """Sheets are not disallowed here: robots must fetch one to see its noindex, and chats to preview it."""
    choices = [reverse(name, args=["any"]).removesuffix("any/") for name in ("language", "suits")]
    lines = [
        "User-agent: *",
        *(f"Disallow: {path}" for path in (*choices, reverse("resume"))),
        f"Sitemap: {site_origin(request)}{reverse('sitemap')}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")


def in_every_language(name: str, *args: str) -> dict[str, str]:
    paths = {}
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            paths[code] = reverse(name, args=args)
    return paths


@require_safe
def sitemap(request: HttpRequest) -> HttpResponse:
    pages = [in_every_language(name) for name in TRANSLATED_PAGES]
    pages += [in_every_language("game-rules", game) for game in GAMES if game != "scopa"]
    context = {"site": site_origin(request), "pages": pages}
    return render(request, "sitemap.xml", context, content_type="application/xml")
