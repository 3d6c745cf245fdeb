from django.urls import include, path

from scoring.routing import EXPORT, FRAGMENT, PRIVATE, WITH_DATABASE, route
from scoring.views import files

from . import desk, entrants, matches, new, options, table

contest_patterns = [
    route("", desk.contest, "contest", FRAGMENT),
    route("results/", desk.results, "contest-results", FRAGMENT),
    route("board/", desk.wall, "wall", PRIVATE),
    route("rounds/", desk.start_round, "start-round", PRIVATE),
    route("rounds/<int:number>/undo/", desk.undo_round, "undo-round", PRIVATE),
    route("finish/", desk.finish, "finish-contest", PRIVATE, ended=True),
    route("reopen/", desk.finish, "reopen-contest", PRIVATE, ended=False),
    route("matches/<int:pk>/", matches.result, "match", PRIVATE),
    route("matches/<int:pk>/sheet/", matches.sheet, "match-sheet", PRIVATE),
    route("entrants/", entrants.listed, "entrants", PRIVATE),
    route("entrants/<int:pk>/", entrants.rename, "entrant", PRIVATE),
    route("entrants/<int:pk>/withdraw/", entrants.withdraw, "withdraw-entrant", PRIVATE),
    route("entrants/<int:pk>/return/", entrants.bring_back, "return-entrant", PRIVATE),
    route("options/", options.options, "contest-options", PRIVATE),
    route("tables/", options.cards, "table-cards", PRIVATE),
    route("share/", options.share, "contest-share", PRIVATE),
    route("links/", options.replace_link, "replace-contest-link", PRIVATE),
    route("delete/", options.delete, "delete-contest", PRIVATE),
    route("contest.json", files.contest_as_json, "contest-json", EXPORT),
    route("contest.csv", files.contest_as_csv, "contest-csv", EXPORT),
]

match_patterns = [
    route("", table.to_the_contest, "to-the-contest", PRIVATE),
    route("live", table.after_match, "after-match", FRAGMENT),
    route("matches/<int:pk>/", table.to_next_match, "next-match", PRIVATE),
]

urlpatterns = [
    route("contests/", new.new, "new-contest", WITH_DATABASE),
    path("c/<key:key>/", include(contest_patterns)),
    path("s/<key:key>/contest/", include(match_patterns)),
    route("t/<key:key>/", table.card, "table", PRIVATE),
]
