from django.urls import include, path

from .views import files, games, links, page, room

by_a_sheets_key = [
    path("rematch/", games.rematch, name="rematch"),
    path("series/", page.page, name="series"),
    path("series/options/", page.options, name="series-options"),
    path("series/names/", page.rename, name="rename-player"),
    path("games/", games.add, name="next-game"),
    path("games/<slug:sheet>/", games.find, name="find-game"),
    path("undo/", games.undo, name="undo-game"),
    path("links/", links.replace_link, name="replace-link"),
    path("delete/", links.delete, name="delete"),
    path("series.json", files.export, {"extension": "json"}, name="series-json"),
    path("series.csv", files.export, {"extension": "csv"}, name="series-csv"),
]

by_its_own_key = [
    path("", page.own_page, name="own-series"),
    path("events", page.events, name="series-events"),
    path("board/", room.room, name="room"),
    path("board/live", room.room_live, name="room-live"),
]

urlpatterns = [
    path("s/<key:key>/", include(by_a_sheets_key)),
    path("series/<key:key>/", include(by_its_own_key)),
    path("import/", files.import_sheet, name="import"),
]
