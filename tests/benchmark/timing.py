"""Time per request. The things compared take turns, so that a busy moment weighs on all of them alike."""

from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.support.server import Server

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


def visit(connection, paths, random):
    """Each request is for a sheet that the worker has not shown, as is usual on a busy site."""
    page, fragment, saved = paths
    return [
        ("whole sheet", connection, get(page)),
        ("whole sheet, just shown", connection, get(page)),
        ("live fragment", connection, live(fragment)),
        ("saving a hand", connection, save(saved, 11, random_entry(random))),
    ]


def in_threes(paths):
    return list(zip(paths[::3], paths[1::3], paths[2::3], strict=False))


def requests():
    """Time per request on a 10-hand sheet that the worker has not shown, against a bare request"""
    with serving() as server:
        sheets, random = in_threes(stock(server, 3 * ROUNDS)), seeded()
        connection = Connection(server)
        others = [("bare", connection, get("/healthz/bare")), ("rules page", connection, get("/fr/regles/"))]
        # The first request after a save pays for the save's leftovers, so it is not the baseline.
        settle = [("", connection, get("/healthz/bare"))] * 2
        times = medians([[*settle, *others, *visit(connection, paths, random)] for paths in sheets])
    report("bare request", f"{times['bare'] * 1000:.2f} ms")
    for name, most in {"live fragment": 6, "whole sheet": 8, "saving a hand": 12, "rules page": 3}.items():
        report_ratio(name, times[name], times["bare"], most)
    report_ratio("whole sheet, just shown", times["whole sheet, just shown"], times["bare"])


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
    """100,000 stored sheets of 10 hands, against 300"""
    with serving() as small, serving() as large:
        random = seeded()
        many = random.sample(stock(large, 100_000), 300)
        pairs = zip(in_threes(stock(small, 300)), in_threes(many), strict=True)
        connections = {"small": Connection(small), "large": Connection(large)}
        times = medians(
            [
                ((size, name), connection, request)
                for size, path in zip(connections, pair, strict=True)
                for name, connection, request in visit(connections[size], path, random)
            ]
            for pair in pairs
        )
    for name in ("whole sheet", "live fragment", "saving a hand"):
        report_ratio(name, times["large", name], times["small", name], 1.2)


def _seconds_to_start(server):
    started = perf_counter()
    with server:
        return perf_counter() - started


def starts():
    """From the command to its first answer: in an empty data folder, against a later start"""
    first, later = [], []
    for _ in range(5):
        with TemporaryDirectory() as folder:
            server = Server(Path(folder))
            first.append(_seconds_to_start(server))
            later.append(_seconds_to_start(server))
    report("later start", f"{median(later):.2f} s")
    report_ratio("first start", median(first), median(later), 4)
