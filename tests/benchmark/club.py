"""One series on many tables, against as many series."""

import asyncio

from tests.support.sheets import Http, Sheet

from .report import report, report_ratio
from .stock import TARGET, serving
from .tables import Tables, p95

TABLES = 64


def _evening(together):
    with serving(workers=2) as server, Http(server.url) as client:
        first = Sheet.new(client, target=TARGET)
        route = f"{first.path}games/" if together else "/new/"
        tables = (
            {"player_1": f"North {n}", "player_2": f"South {n}", "target": TARGET} for n in range(1, TABLES)
        )
        paths = [first.path, *(Sheet.at(client, client.post(route, table)).path for table in tables)]
        room = first.viewer().series().path
        screens = [("room", f"{room}events?pace=1", f"{room}board/live")]
        return asyncio.run(Tables(server, paths).play(screens))


def measure():
    """64 tables of 4 phones in one series, each saving every 4 s, with the room's screen, 2 workers"""
    apart, club = _evening(together=False), _evening(together=True)
    errors, saves = len(apart.errors + club.errors), club.saves.total()
    report("errors", f"{errors}", "none", not errors)
    report(
        "requests from the tables, for each save",
        f"{club.requests / saves:.2f}",
        "at most 5",
        club.requests <= 5 * saves,
    )
    report("save to the other phones, p95, 64 series", f"{p95(apart.delays) * 1000:.0f} ms")
    report_ratio("the same in one series", p95(club.delays), p95(apart.delays), 1.5)
    report("save to the room's screen, p95", f"{p95(club.screen_delays['room']) * 1000:.0f} ms")
