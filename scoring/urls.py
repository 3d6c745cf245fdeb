from django.urls import include, path, register_converter

from .keys import KeyConverter
from .routing import EXPORT, FRAGMENT, IMPORT, PRIVATE, PUBLIC, STREAM, WITH_DATABASE, route
from .views import (
    corrections,
    files,
    games,
    hands,
    home,
    local,
    scoreboard,
    series,
    settings,
    share,
    sheet,
    taps,
)

register_converter(KeyConverter, "key")

sheet_patterns = [
    route("", sheet.sheet, "sheet", PRIVATE),
    route("live", sheet.live, "live", FRAGMENT),
    route("events", sheet.events, "events", STREAM),
    route("board/", scoreboard.page, "board", PRIVATE),
    route("board/live", scoreboard.live, "board-live", FRAGMENT),
    route("hands/", hands.save, "save-hand", PRIVATE),
    route("hands/withdraw/", hands.withdraw, "withdraw-hand", PRIVATE),
    route("hands/<int:serial>/", corrections.correct, "correct-hand", PRIVATE),
    route("hands/<int:serial>/remove/", corrections.remove, "remove-hand", PRIVATE, removed=True),
    route("hands/<int:serial>/restore/", corrections.remove, "restore-hand", PRIVATE, removed=False),
    route("hands/<int:serial>/scopas/<int:side>/<slug:stamp>/", taps.answer_in_totals, "total", PRIVATE),
    route("scopas/", taps.add, "add-tap", PRIVATE),
    route("scopas/<slug:uid>/", taps.answer, "answer-tap", PRIVATE),
    route("settings/", settings.settings, "settings", PRIVATE),
    route("play-on/", settings.play_on, "play-on", PRIVATE),
    route("end/", settings.end, "end", PRIVATE),
    route("rematch/", games.rematch, "rematch", PRIVATE),
    route("series/", series.page, "series", PRIVATE),
    route("series/options/", series.options, "series-options", PRIVATE),
    route("series/names/", series.rename, "rename-player", PRIVATE),
    route("games/", games.add, "next-game", PRIVATE),
    route("games/<slug:sheet>/", games.find, "find-game", PRIVATE),
    route("undo/", games.undo, "undo-game", PRIVATE),
    route("share/", share.share, "share", PRIVATE),
    route("links/", share.replace_link, "replace-link", PRIVATE),
    route("delete/", share.delete, "delete", PRIVATE),
    route("export.json", files.as_json, "export-json", EXPORT),
    route("export.csv", files.as_csv, "export-csv", EXPORT),
    route("series.json", files.series_as_json, "series-json", EXPORT),
    route("series.csv", files.series_as_csv, "series-csv", EXPORT),
]

series_patterns = [
    route("", series.own_page, "own-series", PRIVATE),
    route("events", series.events, "series-events", STREAM),
    route("board/", scoreboard.room, "room", PRIVATE),
    route("board/live", scoreboard.room_live, "room-live", FRAGMENT),
]

urlpatterns = [
    path("s/<key:key>/", include(sheet_patterns)),
    path("series/<key:key>/", include(series_patterns)),
    path("", include("scoring.views.contest.urls")),
    route("", home.home, "home", WITH_DATABASE),
    route("new/", home.new, "new-game", WITH_DATABASE),
    route("local/<int:sides>/", local.local_sheet, "local", PUBLIC),
    route("local/<int:sides>/<slug:played>/", local.local_sheet, "local", PUBLIC),
    route("resume/", home.resume, "resume", WITH_DATABASE),
    route("import/", files.import_sheet, "import", IMPORT),
]
