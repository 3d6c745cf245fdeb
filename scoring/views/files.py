"""Exporting and importing a sheet."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scoring.files.csv_export import SEPARATORS, export_csv, usual_separator
from scoring.files.json_export import export_json
from scoring.files.json_import import read_export
from scoring.game import Game
from scoring.links import sheet_path
from scoring.loading import open_game
from scoring.refusals import Refusal
from scoring.writes.sheets import create_sheet

from .access import client_of, see_other


def _download(game: Game, content: str, content_type: str, extension: str) -> HttpResponse:
    name = slugify(" ".join(["scopa", *game.sheet.players]))[:60].strip("-")
    disposition = content_disposition_header(True, f"{name}.{extension}")
    return HttpResponse(
        content, f"{content_type}; charset=utf-8", headers={"Content-Disposition": disposition}
    )


@require_safe
def as_json(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    return _download(game, export_json(game), "application/json", "json")


@require_safe
def as_csv(request: HttpRequest, key: str) -> HttpResponse:
    game = open_game(key)
    separator = SEPARATORS.get(request.GET.get("separator", "")) or usual_separator()
    return _download(game, export_csv(game, separator), "text/csv", "csv")


@require_http_methods(["GET", "HEAD", "POST"])
def import_sheet(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "scoring/import.html")
    try:
        if not isinstance(file := request.FILES.get("file"), UploadedFile):
            raise Refusal("invalid", _("Choose a file first."))
        imported = read_export(file.read())
        sheet = create_sheet(imported.sheet, client_of(request), imported.hands, imported.taps)
    except Refusal as refusal:
        return refusal.mark(
            render(request, "scoring/import.html", {"error": refusal.message, "here": request.path})
        )
    return see_other(sheet_path(sheet.scoring_key))
