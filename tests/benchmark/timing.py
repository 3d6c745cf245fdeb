"""Time per request. The things compared take turns, so that a busy moment weighs on all of them alike."""

import asyncio
from collections import defaultdict
from random import Random
from statistics import median
from time import perf_counter

from .report import report
from .stock import HANDS, random_entry, serving, stock
from .wire import FOR_A_PAGE, connect, get, write

BARS = {"fragment": 10, "page": 14, "save": 18}
BARE = get("/healthz/bare", FOR_A_PAGE)


def _visits(paths):
    """Each request is for a sheet that the worker has not shown, as is usual on a busy site."""
    random = Random(2026)
    for fragment, page, saved in zip(paths[::3], paths[1::3], paths[2::3], strict=True):
        save = write(saved, HANDS + 1, random_entry(random))
        yield {"fragment": get(f"{fragment}live"), "page": get(page, FOR_A_PAGE), "save": save}


async def _medians(server, *groups):
    """In milliseconds, for each group of sheets."""
    times, rounds = [defaultdict(list) for _ in groups], list(zip(*map(_visits, groups), strict=True))
    async with connect(server) as connection:
        for visits in rounds:
            for taken, visit in zip(times, visits, strict=True):
                # The first request after a save pays for the save's leftovers, so it is not the baseline.
                for name, request in {"after a save": BARE, "bare": BARE, **visit}.items():
                    started = perf_counter()
                    await connection.exchange(request)
                    taken[name].append(1000 * (perf_counter() - started))
    return [{name: median(each) for name, each in taken.items()} for taken in times]


def _compare(measure, time, baseline, bar):
    report(measure, time / baseline, bar, "x", f"({time:.1f} ms / {baseline:.1f} ms)")


def requests(quick):
    """a 10-hand sheet's requests, against a bare one"""
    with serving() as server:
        (times,) = asyncio.run(_medians(server, stock(server, "sheets", 9 if quick else 600)))
    for name, bar in BARS.items():
        _compare(f"{name}, against a bare request", times[name], times["bare"], bar)


def series(quick):
    """the same in a series of 3,000 games, against one game"""
    games, timed = (30, 9) if quick else (3000, 150)
    with serving() as server:
        groups = stock(server, "sheets", timed), stock(server, "series", games, timed)
        alone, in_series = asyncio.run(_medians(server, *groups))
    for name in BARS:
        _compare(f"{name}, against one game", in_series[name], alone[name], 1.5)
