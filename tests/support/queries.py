"""Counting the database queries behind each kind of request."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from .hands import sweep
from .sheets import Sheet


def queries(sheet):
    number = len(sheet.points()) + 1
    requests = {
        "sheet": sheet.get,
        "live": lambda: sheet.ask("live"),
        "export": lambda: sheet.get("export.csv"),
        "scopa": lambda: sheet.ask("scopas/", tap="a", side=1, serial=number),
        "save": lambda: sheet.ask("hands/", number=number, request_id="a", seen="a", **sweep(1)),
        "home": lambda: sheet.client.get("/"),
    }
    counts = {}
    sheet.get()  # Opening another series than the last one costs a query.
    for name, request in requests.items():
        with CaptureQueriesContext(connection) as captured:
            assert request().status_code == 200
        counts[name] = len(captured)
    return counts


def series(client, games):
    """The last game of a series."""
    sheet = Sheet.new(client)
    for _ in range(games - 1):
        sheet = sheet.play(sweep(1, 7)).rematch()
    return sheet
