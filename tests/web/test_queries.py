"""A request costs the same queries however long the game and its series."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.hands import sweep
from tests.support.sheets import Sheet


def queries(sheet):
    number = len(sheet.points()) + 1
    requests = {route: lambda route=route: sheet.get(route) for route in ("", "live", "share/", "export.csv")}
    requests["tap"] = lambda: sheet.post("scopas/", htmx=True, tap="a", side=1, serial=number)
    requests["save"] = lambda: sheet.save(sweep(1), number, htmx=True, request_id="a", seen="a")
    requests["home"] = lambda: sheet.client.get("/")
    counts = {}
    for name, request in requests.items():
        with CaptureQueriesContext(connection) as captured:
            assert request().status_code == 200
        counts[name] = len(captured)
    return counts


def test_one_hand_or_three_hundred(client):
    assert queries(Sheet.long(client, 299)) == queries(Sheet.long(client, 1))


def test_one_game_or_thirty(sheet, client):
    last = Sheet.new(client)
    for _ in range(29):
        last = last.play(sweep(1, 7)).rematch()
    assert queries(last) == queries(sheet)
