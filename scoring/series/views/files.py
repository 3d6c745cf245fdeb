"""Exporting a series, and importing a sheet or a series."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from threading import Lock

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scoring.common import device
from scoring.common.database import snapshot
from scoring.common.downloads import chosen_separator, download
from scoring.common.http import client_of, see_other
from scoring.common.limits import MAX_IMPORT_BYTES
from scoring.common.links import sheet_path
from scoring.common.refusals import Refusal
from scoring.joins import remember
from scoring.series.files.export import series_csv, series_json, series_words
from scoring.series.files.json_import import read_series, store_series
from scoring.series.forms import ImportForm
from scoring.sheets.queries import open_game
from scoring.sheets.rights import series_to_read

IMPORT_WAIT_SECONDS = 3
LARGE_IMPORT_BYTES = 64 * 1024

_import_lock = Lock()


@require_safe
@snapshot()
def export(request: HttpRequest, key: str, extension: str) -> HttpResponseBase:
    series_to_read(request, key)
    game = open_game(key)
    parts = series_json(game) if extension == "json" else series_csv(game, chosen_separator(request))
    return download(parts, [series_words(game).name, _("series"), game.in_series.title], extension)


def file_too_large() -> Refusal:
    cause = _("This file is too large: an import takes 4 MB at most. Nothing was stored.")
    way_on = _("To move such a series, ask whoever runs its Marquoir for a backup.")
    return Refusal("too-large", f"{cause} {way_on}")


@contextmanager
def _importing() -> Iterator[None]:
    """Let a worker run one large import at a time, since each takes much of its memory."""
    if not _import_lock.acquire(timeout=IMPORT_WAIT_SECONDS):
        raise Refusal("unavailable", _("Another file is being imported. Try again in a moment."))
    try:
        yield
    finally:
        _import_lock.release()


@require_http_methods(["GET", "HEAD", "POST"])
def import_sheet(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "series/import.html")
    try:
        file = ImportForm(request.POST, request.FILES).accepted()["file"]
        if file.size > MAX_IMPORT_BYTES:
            raise file_too_large()
        with _importing() if file.size > LARGE_IMPORT_BYTES else nullcontext():
            title, games = read_series(file.read())
            store_series(title, games, client_of(request))
    except Refusal as refusal:
        context = {"error": refusal.message, "here": request.path}
        return refusal.mark(render(request, "series/import.html", context))
    path = sheet_path(games[-1].sheet.scoring_key)
    remember(request, games[-1].sheet.scoring_key, games[-1].sheet.series.scoring_key)
    response = see_other(path)
    device.note_import(response, path, len(games))
    return response
