"""A sheet as a file."""

from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.http import require_safe

from scoring.common.database import snapshot
from scoring.common.downloads import chosen_separator, download
from scoring.sheets.files.csv_export import export_csv
from scoring.sheets.files.json_export import json_parts
from scoring.sheets.queries import open_game


@require_safe
@snapshot()
def as_json(request: HttpRequest, key: str) -> HttpResponseBase:
    game = open_game(key)
    return download(json_parts(game), [game.words.name, *game.sheet.players], "json")


@require_safe
@snapshot()
def as_csv(request: HttpRequest, key: str) -> HttpResponseBase:
    game = open_game(key)
    text = export_csv(game, chosen_separator(request))
    return download([text], [game.words.name, *game.sheet.players], "csv")
