from django.urls import include, path, register_converter

from .keys import KeyConverter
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
    path("", sheet.sheet, name="sheet"),
    path("live", sheet.live, name="live"),
    path("events", sheet.events, name="events"),
    path("board/", scoreboard.page, name="board"),
    path("board/live", scoreboard.live, name="board-live"),
    path("hands/", hands.save, name="save-hand"),
    path("hands/withdraw/", hands.withdraw, name="withdraw-hand"),
    path("hands/<int:serial>/", corrections.correct, name="correct-hand"),
    path("hands/<int:serial>/remove/", corrections.remove, {"removed": True}, name="remove-hand"),
    path("hands/<int:serial>/restore/", corrections.remove, {"removed": False}, name="restore-hand"),
    path("hands/<int:serial>/scopas/<int:side>/<slug:stamp>/", taps.answer_in_totals, name="total"),
    path("scopas/", taps.add, name="add-tap"),
    path("scopas/<slug:uid>/", taps.answer, name="answer-tap"),
    path("settings/", settings.settings, name="settings"),
    path("play-on/", settings.play_on, name="play-on"),
    path("end/", settings.end, name="end"),
    path("rematch/", games.rematch, name="rematch"),
    path("series/", series.page, name="series"),
    path("series/options/", series.options, name="series-options"),
    path("series/names/", series.rename, name="rename-player"),
    path("games/", games.add, name="next-game"),
    path("games/<slug:sheet>/", games.find, name="find-game"),
    path("undo/", games.undo, name="undo-game"),
    path("share/", share.share, name="share"),
    path("links/", share.replace_link, name="replace-link"),
    path("delete/", share.delete, name="delete"),
    path("export.json", files.as_json, name="export-json"),
    path("export.csv", files.as_csv, name="export-csv"),
    path("series.json", files.series_as_json, name="series-json"),
    path("series.csv", files.series_as_csv, name="series-csv"),
]

series_patterns = [
    path("", series.own_page, name="own-series"),
    path("events", series.events, name="series-events"),
    path("board/", scoreboard.room, name="room"),
    path("board/live", scoreboard.room_live, name="room-live"),
]

urlpatterns = [
    path("s/<key:key>/", include(sheet_patterns)),
    path("series/<key:key>/", include(series_patterns)),
    path("", include("scoring.views.contest.urls")),
    path("", home.home, name="home"),
    path("new/", home.new, name="new-game"),
    path("local/<int:sides>/", local.local_sheet, name="local"),
    path("local/<int:sides>/<slug:played>/", local.local_sheet, name="local"),
    path("resume/", home.resume, name="resume"),
    path("import/", files.import_sheet, name="import"),
]
