from django.urls import include, path

from .views import files, games, page, room

sheet_patterns = [
    path("rematch/", games.rematch, name="rematch"),
    path("series/", page.page, name="series"),
    path("series/options/", page.options, name="series-options"),
    path("series/names/", page.rename, name="rename-player"),
    path("games/", games.add, name="next-game"),
    path("games/<slug:sheet>/", games.find, name="find-game"),
    path("undo/", games.undo, name="undo-game"),
    path("links/", page.replace_link, name="replace-link"),
    path("series.json", files.export, {"extension": "json"}, name="series-json"),
    path("series.csv", files.export, {"extension": "csv"}, name="series-csv"),
]

series_patterns = [
    path("", page.own_page, name="own-series"),
    path("events", page.events, name="series-events"),
    path("board/", room.room, name="room"),
    path("board/live", room.room_live, name="room-live"),
]

urlpatterns = [
    path("s/<key:key>/", include(sheet_patterns)),
    path("series/<key:key>/", include(series_patterns)),
]
