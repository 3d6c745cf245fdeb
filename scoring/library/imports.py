"""Importing a sheet, a series or a contest."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Lock
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from scoring.common import device
from scoring.common.http import client_of, from_htmx, see_other
from scoring.common.limits import MAX_IMPORT_BYTES, MAX_IMPORT_MB
from scoring.common.links import keyed_url, sheet_path
from scoring.common.refusals import Refusal
from scoring.common.times import written
from scoring.contests.actions.imports import store_contest
from scoring.contests.json_import import read_contest
from scoring.models import Sheet
from scoring.series.files.json_import import read_series, store_series
from scoring.series.forms import ImportForm
from scoring.sheets.files.json_import import Imported
from scoring.sheets.files.json_stream import read_document

from .devices import held_series, remember

IMPORT_WAIT_SECONDS = 3
LARGE_IMPORT_BYTES = 64 * 1024

_import_lock = Lock()


def file_too_large() -> Refusal:
    cause = _("This file is too large: an import takes %(most)d MB at most. Nothing was stored.")
    way_on = _("To move so many games, ask whoever runs their Marquoir for a backup.")
    return Refusal("too-large", f"{cause % {'most': MAX_IMPORT_MB}} {way_on}")


@contextmanager
def _importing() -> Iterator[None]:
    """One large import at a time in a worker, since it takes much of its memory."""
    if not _import_lock.acquire(timeout=IMPORT_WAIT_SECONDS):
        raise Refusal("unavailable", _("Another file is being imported. Try again in a moment."))
    try:
        yield
    finally:
        _import_lock.release()


def _page(request: HttpRequest, **context: object) -> HttpResponse:
    return render(request, "library/import.html", {"most": MAX_IMPORT_MB, "here": request.path, **context})


def _go_to(request: HttpRequest, path: str) -> HttpResponse:
    """The page's script is told the address: following a redirect would use up the import's notice."""
    return HttpResponseClientRedirect(path) if from_htmx(request) else see_other(path)


def _import_contest(request: HttpRequest, document: dict[str, Any]) -> HttpResponse:
    contest = store_contest(read_contest(document), client_of(request))
    remember(request, contest.organiser_key)
    return _go_to(request, keyed_url("contest", contest.organiser_key))


def _identity(sheet: Sheet) -> tuple[str, ...]:
    """A game is known by its start and its players. The oldest have no time, so their score stands in."""
    return (written(sheet.started_at) or sheet.summary, *sheet.players)


def _already_held(request: HttpRequest, games: list[Imported]) -> Sheet | None:
    remember(request)  # A new device's first keys still wait in a cookie.
    wanted = {_identity(game.sheet) for game in games}
    held = Sheet.objects.filter(series__in=held_series(request)).only(
        "started_at", "players", "summary", "series"
    )
    return next((sheet for sheet in held.iterator() if _identity(sheet) in wanted), None)


def _import_series(request: HttpRequest, document: dict[str, Any]) -> HttpResponse:
    series, games = read_series(document)
    if request.POST.get("agreed") == "" and (held := _already_held(request, games)):
        return Refusal("other-result").mark(
            _page(request, held=keyed_url("own-series", held.series.scoring_key))
        )
    store_series(series, games, client_of(request))
    last_key = games[-1].sheet.scoring_key
    remember(request, last_key, series.scoring_key)
    path = sheet_path(last_key)
    response = _go_to(request, path)
    device.note_import(response, path, len(games))
    return response


@require_http_methods(["GET", "HEAD", "POST"])
def import_file(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    try:
        file = ImportForm(request.POST, request.FILES).accepted()["file"]
        if file.size > MAX_IMPORT_BYTES:
            raise file_too_large()
        with _importing() if file.size > LARGE_IMPORT_BYTES else nullcontext():
            document = read_document(file.file)
            return (_import_contest if "entrants" in document else _import_series)(request, document)
    except Refusal as refusal:
        return refusal.mark(_page(request, error=refusal.message))
