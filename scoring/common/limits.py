"""How much a sheet may hold."""

from datetime import timedelta

MAX_NAME = 40
MAX_ENTRANT = 80
"""An entrant's line in a contest, which may hold two full names."""
MAX_TARGET = 200
MAX_HANDS = 300
MAX_REQUEST_ID = 64
# No table comes near these; they bound what a script can pile up on one sheet.
MAX_SERIAL = 1000
MAX_EARLIER_ENTRIES = 20
MAX_TAPS_A_HAND = 200
MAX_TAPS = 10_000
"""On a sheet. Every request reads them all."""
MAX_RECEIPTS = 5000
"""Past this, only an entry that adds a hand gets one, and MAX_SERIAL bounds those."""
MAX_AGE = 366 * 24 * 3600
"""The seconds that an action may have waited on a phone. More means that its clock was changed."""
MAX_GAMES = 5000
MAX_PLAYERS = 200
"""The names in one series."""
MAX_TITLE = 60
MAX_IMPORT_MB = 80
MAX_IMPORT_BYTES = MAX_IMPORT_MB * 1024 * 1024
MAX_IMPORTED_TAPS = 4 * MAX_GAMES
"""The open scopas of an imported series. Each is a row to store, though it takes no room in the file."""
MAX_IMPORTED_HANDS = 100_000
"""With the entries that corrections replaced. All wait in memory until the whole file is checked."""
MAX_ENTERED_POINTS = 999
"""In a result that a contest's organiser enters."""

KEPT_IN_BIN = timedelta(days=30)
