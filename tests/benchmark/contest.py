"""A contest of 128, late in its evening: the tables, the desk, the wall and the viewers; and the draws."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter, sleep

from tests.support.contests import Contest
from tests.support.hands import one_point
from tests.support.sheets import Http, Sheet

from .report import report
from .stock import TARGET, seeded, serving
from .tables import Tables, p95

ENTRANTS, ROUNDS, VIEWERS = 128, 7, 50


def _longest_save(server, work):
    """Of another table that saves all the while."""
    with Http(server.url) as client, ThreadPoolExecutor(1) as pool:
        sheet, waits = Sheet.new(client, target=TARGET), []
        working = pool.submit(work)
        while not (waits and working.done()):
            started = perf_counter()
            sheet.do("hands/", number=len(waits) + 1, **one_point(1 + len(waits) % 2))
            waits.append(perf_counter() - started)
            sleep(0.02)
        return working.result(), max(waits)


def _draw(contest, number):
    started = perf_counter()
    contest.start(number)
    return perf_counter() - started


def _up_to_the_last_round(server, contest):
    """The seconds that each draw took, and the longest that it held another table."""
    random = seeded()
    for number in range(1, ROUNDS + 1):
        for match in contest.matches() if number > 1 else ():
            contest.enter(match, *random.sample([11, random.randrange(11)], 2))
        yield _longest_save(server, lambda number=number: _draw(contest, number))


def _finished_tables(contest):
    """Half the room has finished, and each of its phones asks how many tables still play."""
    for match in contest.matches()[: ENTRANTS // 4]:
        contest.enter(match)
        yield re.search(r'hx-get="([^"]+/contest/live[^"]+)"', contest.table(match["table"]).get().text)[1]


def measure():
    """A contest's round 7: 64 tables of 4 phones saving every 4 s, desk, wall and 50 viewers, 2 workers"""
    with serving(workers=2) as server, Http(server.url) as client:
        contest = Contest.new(client, ENTRANTS, format="rounds", rounds=ROUNDS, target=TARGET)
        draws, waits = zip(*_up_to_the_last_round(server, contest), strict=True)
        viewing, paths = contest.viewer().path, [contest.table(number).path for number in range(1, 65)]
        pages = [
            ("desk", contest.path, 1),
            ("wall", f"{viewing}board/", 1),
            *[("viewer", viewing, 5)] * VIEWERS,
        ]
        room = asyncio.run(Tables(server, paths).play(asking=pages))
        waiting = [("finished", address, 5) for address in _finished_tables(contest) for _phone in range(4)]
        late = Tables(server, paths[ENTRANTS // 4 :])
        late.saves.update({path: room.saves[path] for path in late.paths})
        asyncio.run(late.play(asking=pages + waiting))
    errors, each = len(room.errors + late.errors), room.requests / room.saves.total()
    report("errors", f"{errors}", "none", not errors)
    report("requests from the tables, for each save", f"{each:.2f}", "at most 5", each <= 5)
    for name, seconds, most in (
        ("save to the other phones, p95", p95(room.delays), 0.5),
        ("the same once half have finished", p95(late.delays), 0.5),
        ("save to the wall, p95", p95(room.screen_delays["wall"]), 2),
        ("the same once half have finished", p95(late.screen_delays["wall"]), 2),
        ("the slowest of 7 draws", max(draws), 2),
        ("another table's longest save meanwhile", max(waits), 0.5),
    ):
        report(name, f"{seconds * 1000:.0f} ms", f"under {most * 1000:.0f} ms", seconds < most)
