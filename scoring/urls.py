from django.urls import include, path, register_converter

from .keys import KeyConverter
from .views import files, games, hands, home, local, scoreboard, series, settings, share, sheet, taps

register_converter(KeyConverter, "key")

sheet_patterns = [
    path("", sheet.sheet),
    path("live", sheet.live),
    path("events", sheet.events),
    path("board/", scoreboard.page),
    path("board/live", scoreboard.live),
    path("hands/", hands.save),
    path("hands/withdraw/", hands.withdraw),
    path("hands/<int:serial>/", hands.correct),
    path("hands/<int:serial>/remove/", hands.remove, {"removed": True}),
    path("hands/<int:serial>/restore/", hands.remove, {"removed": False}),
    path("hands/<int:serial>/scopas/<int:side>/<slug:stamp>/", taps.answer_in_totals),
    path("scopas/", taps.add),
    path("scopas/<slug:uid>/", taps.answer),
    path("settings/", settings.settings),
    path("play-on/", settings.play_on),
    path("end/", settings.end),
    path("rematch/", settings.rematch),
    path("series/", series.page),
    path("series/options/", series.options),
    path("series/names/", series.rename),
    path("games/", games.add),
    path("undo/", games.undo),
    path("share/", share.share),
    path("links/", share.replace_link),
    path("delete/", share.delete),
    path("export.json", files.as_json),
    path("export.csv", files.as_csv),
    path("series.json", files.series_as_json),
    path("series.csv", files.series_as_csv),
]

urlpatterns = [
    path("s/<key:key>/", include(sheet_patterns)),
    path("", home.home, name="home"),
    path("new/", home.new),
    path("local/<int:sides>/", local.local_sheet),
    path("local/<int:sides>/<slug:played>/", local.local_sheet),
    path("resume/", home.resume),
    path("import/", files.import_sheet),
]
