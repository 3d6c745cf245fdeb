from django.urls import include, path

from .views import desk, entrants, new, options, results, season, table

contest_patterns = [
    path("", desk.contest, name="contest"),
    path("results/", desk.results, name="contest-results"),
    path("pairings/", desk.pairings, name="pairings"),
    path("season/", season.season, name="season"),
    path("season.csv", season.export, name="season-csv"),
    path("again/", new.again, name="contest-again"),
    path("board/", desk.wall, name="wall"),
    path("rounds/", desk.start_round, name="start-round"),
    path("rounds/<int:number>/undo/", desk.undo_round, name="undo-round"),
    path("finish/", desk.finish, {"ended": True}, name="finish-contest"),
    path("reopen/", desk.finish, {"ended": False}, name="reopen-contest"),
    path("matches/<int:pk>/", results.result, name="match"),
    path("matches/<int:pk>/sheet/", results.sheet, name="match-sheet"),
    path("entrants/", entrants.listed, name="entrants"),
    path("entrants/<int:pk>/", entrants.rename, name="entrant"),
    path("entrants/<int:pk>/withdraw/", entrants.withdraw, name="withdraw-entrant"),
    path("entrants/<int:pk>/return/", entrants.bring_back, name="return-entrant"),
    path("options/", options.options, name="contest-options"),
    path("tables/", options.cards, name="table-cards"),
    path("share/", options.share, name="contest-share"),
    path("links/", options.replace_link, name="replace-contest-link"),
    path("contest.json", results.export, {"extension": "json"}, name="contest-json"),
    path("contest.csv", results.export, {"extension": "csv"}, name="contest-csv"),
]

match_patterns = [
    path("", table.to_the_contest, name="to-the-contest"),
    path("undone/", table.undone, name="undone"),
    path("live", table.after_match, name="after-match"),
    path("matches/<int:pk>/", table.to_next_match, name="next-match"),
]

urlpatterns = [
    path("contests/", new.new, name="new-contest"),
    path("c/<key:key>/", include(contest_patterns)),
    path("s/<key:key>/contest/", include(match_patterns)),
    path("t/<key:key>/", table.card, name="table"),
]
