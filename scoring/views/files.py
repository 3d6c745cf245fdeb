"""Exporting and importing a sheet or a series."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from tempfile import SpooledTemporaryFile
from threading import Lock
from wsgiref.util import FileWrapper

from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scoring import device
from scoring.files.contest_export import contest_csv, contest_json
from scoring.files.csv_export import SEPARATORS, export_csv, usual_separator
from scoring.files.json_export import json_parts
from scoring.files.series_export import series_csv, series_json, series_words
from scoring.files.series_import import read_series
from scoring.forms.series import ImportForm
from scoring.game import Game
from scoring.limits import MAX_IMPORT_BYTES
from scoring.links import sheet_path
from scoring.queries.contests import open_contest, read_play
from scoring.queries.games import open_game
from scoring.queries.snapshot import one_moment
from scoring.refusals import Refusal
from scoring.writes.imports import store_series

from .access import client_of
from .answers import see_other

CONTENT_TYPES = {"json": "application/json", "csv": "text/csv"}
IMPORT_WAIT_SECONDS = 3
LARGE_IMPORT_BYTES = 64 * 1024

_import_lock = Lock()


def _headers(words: list[str], extension: str) -> dict[str, str]:
    name = slugify(" ".join(words))[:60].strip("-")
    return {
        "Content-Type": f"{CONTENT_TYPES[extension]}; charset=utf-8",
        "Content-Disposition": str(content_disposition_header(True, f"{name}.{extension}")),
    }


def _separator(request: HttpRequest) -> str:
    return SEPARATORS.get(request.GET.get("separator", "")) or usual_separator()


def _download(parts: Iterable[str], headers: dict[str, str]) -> HttpResponseBase:
    """It is written whole before any is sent. A huge one waits in a temporary file."""
    file = SpooledTemporaryFile(MAX_IMPORT_BYTES)  # noqa: SIM115 - the response closes it.
    for part in parts:
        file.write(part.encode())
    is_huge = file.tell() > MAX_IMPORT_BYTES
    file.seek(0)
    if is_huge:
        return StreamingHttpResponse(FileWrapper(file, 256 * 1024), headers=headers)
    with file:
        return HttpResponse(file.read(), headers=headers)


def _series_download(game: Game, parts: Iterator[str], extension: str) -> HttpResponseBase:
    return _download(parts, _headers([series_words(game).name, _("series"), game.in_series.title], extension))


@require_safe
@one_moment()
def as_json(request: HttpRequest, key: str) -> HttpResponseBase:
    game = open_game(key)
    return _download(json_parts(game), _headers([game.words.name, *game.sheet.players], "json"))


@require_safe
@one_moment()
def as_csv(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    return HttpResponse(
        export_csv(game, _separator(request)), headers=_headers([game.words.name, *game.sheet.players], "csv")
    )


@require_safe
@one_moment()
def series_as_json(request: HttpRequest, key: str) -> HttpResponseBase:
    game = open_game(key)
    return _series_download(game, series_json(game), "json")


@require_safe
@one_moment()
def series_as_csv(request: HttpRequest, key: str) -> HttpResponseBase:
    game = open_game(key)
    return _series_download(game, series_csv(game, _separator(request)), "csv")


@require_safe
@one_moment()
def contest_as_json(request: HttpRequest, key: str) -> HttpResponseBase:
    contest = open_contest(key)
    return _download(
        contest_json(contest, read_play(contest)), _headers([_("Contest"), contest.title], "json")
    )


@require_safe
@one_moment()
def contest_as_csv(request: HttpRequest, key: str) -> HttpResponse:
    contest = open_contest(key)
    text = contest_csv(read_play(contest), _separator(request))
    return HttpResponse(text, headers=_headers([_("Contest"), contest.title], "csv"))


def file_too_large() -> Refusal:
    cause = _("This file is too large: an import takes 4 MB at most. Nothing was stored.")
    way_on = _("To move such a series, ask whoever runs its Marquoir for a backup.")
    return Refusal("too-large", f"{cause} {way_on}")


@contextmanager
def _importing() -> Iterator[None]:
    """One large import at a time in a worker, since it takes much of its memory."""
    if not _import_lock.acquire(timeout=IMPORT_WAIT_SECONDS):
        raise Refusal("unavailable", _("Another file is being imported. Try again in a moment."))
    try:
        yield
    finally:
        _import_lock.release()


@require_http_methods(["GET", "HEAD", "POST"])
def import_sheet(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "scoring/import.html")
    try:
        file = ImportForm(request.POST, request.FILES).accepted()["file"]
        if file.size > MAX_IMPORT_BYTES:
            raise file_too_large()
        with _importing() if file.size > LARGE_IMPORT_BYTES else nullcontext():
            title, games = read_series(file.read())
            store_series(title, games, client_of(request))
    except Refusal as refusal:
        return refusal.mark(
            render(request, "scoring/import.html", {"error": refusal.message, "here": request.path})
        )
    path = sheet_path(games[-1].sheet.scoring_key)
    response = see_other(path)
    device.note_import(response, path, len(games))
    return response
