from django.urls import include, path

from .views import corrections, exports, hands, local, scoreboard, settings, share, sheet, taps

sheet_patterns = [
    path("", sheet.sheet, name="sheet"),
    path("live", sheet.live, name="live"),
    path("events", sheet.events, name="events"),
    path("board/", scoreboard.page, name="board"),
    path("board/live", scoreboard.live, name="board-live"),
    path("hands/", hands.save, name="save-hand"),
    path("hands/<int:serial>/", corrections.correct, name="correct-hand"),
    path("hands/<int:serial>/remove/", corrections.remove, {"removed": True}, name="remove-hand"),
    path("hands/<int:serial>/restore/", corrections.remove, {"removed": False}, name="restore-hand"),
    path("hands/<int:serial>/scopas/<int:side>/<slug:stamp>/", taps.answer_in_totals, name="total"),
    path("scopas/", taps.add, name="add-tap"),
    path("scopas/<slug:uid>/", taps.answer, name="answer-tap"),
    path("settings/", settings.settings, name="settings"),
    path("play-on/", settings.play_on, name="play-on"),
    path("end/", settings.end, name="end"),
    path("share/", share.share, name="share"),
    path("export.json", exports.as_json, name="export-json"),
    path("export.csv", exports.as_csv, name="export-csv"),
]

urlpatterns = [
    path("s/<key:key>/", include(sheet_patterns)),
    path("local/<int:sides>/", local.local_sheet, name="local"),
    path("local/<int:sides>/<slug:played>/", local.local_sheet, name="local"),
]
