"""Time per request. The things compared take turns, so that a busy moment weighs on all of them alike."""

from collections import defaultdict
from statistics import median
from time import perf_counter

from .report import report, report_ratio
from .stock import random_entry, seeded, serving, stock
from .wire import Connection, get, live, save

ROUNDS = 400
WARM_UP = 20


def medians(rounds):
    """Each round is a list of (name, connection, request)."""
    times = defaultdict(list)
    for steps in rounds:
        for name, connection, request in steps:
            started = perf_counter()
            connection.exchange(request)
            times[name].append(perf_counter() - started)
    return {name: median(each[WARM_UP:]) for name, each in times.items()}


def visit(connection, path, random):
    """A table's requests, on a sheet that the server has not shown before."""
    return [
        ("first sight", connection, get(path)),
        ("whole sheet", connection, get(path)),
        ("live fragment", connection, live(path)),
        ("saving a hand", connection, save(path, 11, random_entry(random))),
    ]


def requests():
    """Time per request on a 10-hand sheet, against /healthz"""
    with serving() as server:
        paths, random = stock(server, ROUNDS), seeded()
        connection = Connection(server)
        others = [("healthz", connection, get("/healthz")), ("rules page", connection, get("/fr/regles/"))]
        # The first request after a save pays for the save's leftovers, so it is not the baseline.
        settle = [("", connection, get("/healthz"))] * 2
        times = medians([[*settle, *others, *visit(connection, path, random)] for path in paths])
    report("/healthz", f"{times['healthz'] * 1000:.2f} ms")
    for name, most in {"live fragment": 5, "whole sheet": 8, "saving a hand": 12, "rules page": 3}.items():
        report_ratio(name, times[name], times["healthz"], most)
    report_ratio("whole sheet, first sight by this worker", times["first sight"], times["healthz"])


def long_sheet():
    """The sheet page at 100 hands, against 10"""
    with serving() as server:
        pairs = zip(stock(server, ROUNDS // 2), stock(server, ROUNDS // 2, hands=100), strict=True)
        connection = Connection(server)
        times = medians(
            [
                ((hands, sight), connection, get(path))
                for hands, path in zip((10, 100), pair, strict=True)
                for sight in ("first", "later")
            ]
            for pair in pairs
        )
    report_ratio("whole sheet", times[100, "later"], times[10, "later"], 3)
    report_ratio("whole sheet, first sight by this worker", times[100, "first"], times[10, "first"], 3)


def stored_sheets():
    """100,000 stored sheets of 10 hands, against 100"""
    with serving() as small, serving() as large:
        random = seeded()
        many = random.sample(stock(large, 100_000), 100)
        pairs = zip(stock(small, 100), many, strict=True)
        connections = {"small": Connection(small), "large": Connection(large)}
        times = medians(
            [
                ((size, name), connection, request)
                for size, path in zip(connections, pair, strict=True)
                for name, connection, request in visit(connections[size], path, random)
            ]
            for pair in pairs
        )
    for name in ("first sight", "whole sheet", "live fragment", "saving a hand"):
        report_ratio(name, times["large", name], times["small", name], 1.2)
