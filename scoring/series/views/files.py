"""Exporting a series."""

from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.common.database import snapshot
from scoring.common.downloads import chosen_separator, download
from scoring.series.files.export import series_csv, series_json, series_words
from scoring.sheets.queries import open_game
from scoring.sheets.rights import series_to_read


@require_safe
@snapshot()
def export(request: HttpRequest, key: str, extension: str) -> HttpResponseBase:
    series_to_read(request, key)
    game = open_game(key)
    parts = series_json(game) if extension == "json" else series_csv(game, chosen_separator(request))
    return download(parts, [series_words(game).name, _("games"), game.in_series.title], extension)
