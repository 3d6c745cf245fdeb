"""Where each released name is now.

An old module maps its names to "module", or to "module:new_name" for one that was renamed. REST stands for
all its other names. A module that is still there lists only the names that have left it.
"""

REST = "*"

MOVED: dict[str, dict[str, str]] = {
    "marquoir.asgi": {"EVENTS": "marquoir.compat.addresses"},
    "marquoir.compression": {REST: "marquoir.web.compression", "UNCHANGING": "marquoir.compat.addresses"},
    "marquoir.content_types": {REST: "marquoir.web.content_types"},
    "marquoir.errors": {REST: "marquoir.web.errors"},
    "marquoir.installable": {REST: "marquoir.web.installable"},
    "marquoir.logs": {REST: "marquoir.web.logs", "SHEET_ADDRESS": "marquoir.compat.addresses"},
    "marquoir.middleware": {REST: "marquoir.web.middleware"},
    "marquoir.pages": {REST: "marquoir.web.pages"},
    "marquoir.preferences": {REST: "marquoir.web.preferences"},
    "marquoir.server.gate": {
        "BODY_SECONDS": "scoring.routing",
        "IMPORT_SECONDS": "scoring.routing",
        "IMPORT_PATH": "marquoir.compat.addresses",
    },
    "marquoir.server.lanes": dict.fromkeys(["DATABASE_PATHS", "DOWNLOADS"], "marquoir.compat.addresses"),
    "marquoir.server.protocol": {"IMPORT_REQUEST_SECONDS": "marquoir.compat.addresses"},
    "marquoir.templating": {REST: "marquoir.web.templating", "page": "marquoir.compat.addresses"},
    "scoring.book": {},
    "scoring.book.contents": {REST: "scoring.series.contents", "CONTENTS": "marquoir.compat.statements"},
    "scoring.book.records": {REST: "scoring.series.records"},
    "scoring.book.shelf": {
        REST: "scoring.series.on_device",
        "OPENED": "scoring.queries.on_device",
        "Shelved": "scoring.series.on_device:KeptSeries",
        "shelf": "scoring.series.on_device:kept_series",
    },
    "scoring.book.standings": {REST: "scoring.series.standings"},
    "scoring.book.summary": {REST: "scoring.series.summary"},
    "scoring.book.times": {REST: "scoring.times"},
    "scoring.files.series_export": {"title_and_players": "marquoir.compat.games"},
    "scoring.files.series_size": {"STORED": "marquoir.compat.statements"},
    "scoring.forms.problems": {REST: "scoring.wording.problems"},
    "scoring.forms.reader": dict.fromkeys(
        ["AROUND_NUMBERS", "NOT_TEXT", "QUOTED", "is_text", "quoted"], "scoring.forms.values"
    ),
    "scoring.forms.table": dict.fromkeys(
        [
            "DEFAULT_TARGET",
            "read_changes",
            "read_game_name",
            "read_house_rules",
            "read_new_sheet",
            "read_score_so_far",
            "read_start",
        ],
        "marquoir.compat.forms",
    ),
    "scoring.game": {"Book": "marquoir.compat.games"},
    "scoring.live.watcher": {
        "FIND": "scoring.queries.revisions",
        "CHANGES": "scoring.queries.revisions",
        "WORKING_KEYS": "scoring.queries.revisions",
    },
    "scoring.loading": {
        REST: "scoring.queries.games",
        "SHEET_IN_ITS_BOOK": "scoring.queries.games:SHEET_IN_ITS_SERIES",
        "SERIES_OF_KEY": "marquoir.compat.statements",
        "BYTES_WHEN_READ": "marquoir.compat.statements",
        "games_of_series": "marquoir.compat.games",
        "games_opened_by": "marquoir.compat.games",
    },
    "scoring.patience": {REST: "scoring.queries.patience"},
    "scoring.refusals": dict.fromkeys(["data_response", "wants_data"], "marquoir.compat.views"),
    "scoring.scorers": {},
    "scoring.scorers.likeness": {REST: "scoring.two_scorers.likeness"},
    "scoring.scorers.scopas": {REST: "scoring.two_scorers.scopas"},
    "scoring.sql": {REST: "scoring.queries.sql"},
    "scoring.views.access": {
        "see_other": "scoring.views.answers",
        **dict.fromkeys(["game_to_read", "render_sheet", "show_change"], "marquoir.compat.views"),
    },
    "scoring.views.hands": dict.fromkeys(["correct", "remove"], "scoring.views.corrections"),
    "scoring.views.local": dict.fromkeys(["LOCAL_PATHS", "SHELLS"], "marquoir.compat.addresses"),
    "scoring.views.settings": {"rematch": "scoring.views.games"},
    "scoring.views.series": {"book": "scoring.views.series:page"},
    "scoring.views.taps": {"LONGEST_WAIT": "scoring.limits:MAX_AGE"},
    "scoring.words": {REST: "scoring.wording.terms"},
    "scoring.writes.book": {
        REST: "scoring.writes.summaries",
        "Booked": "scoring.writes.summaries:Counted",
        "keep_book": "scoring.writes.summaries:keep_summary",
        "booked_games": "marquoir.compat.games",
        "SET_SUMMARY": "marquoir.compat.statements",
        "IN_THE_BOOK": "marquoir.compat.statements",
    },
    "scoring.writes.hand_taps": {REST: "scoring.two_scorers.hand_taps"},
    "scoring.writes.hands": {"RECEIPTS": "marquoir.compat.statements"},
    "scoring.writes.imports": {"MOST_PARAMETERS": "scoring.queries.inserts"},
    "scoring.writes.lock": {"RAISE_REVISION": "marquoir.compat.statements"},
    "scoring.writes.placing": {REST: "scoring.two_scorers.placing"},
    "scoring.writes.reckoning": {
        REST: "scoring.two_scorers.reckoning",
        "SEEN_OR_ANSWERED": "marquoir.compat.statements",
    },
    "scoring.writes.scopa_totals": {REST: "scoring.two_scorers.scopa_totals"},
    "scoring.writes.tap_states": {REST: "scoring.two_scorers.tap_states", "ANSWERED": "scoring.models"},
}
