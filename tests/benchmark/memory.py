"""The most that one worker holds, under the worst that the limits allow."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

from scoring.limits import MAX_GAMES, MAX_IMPORT_BYTES, MAX_IMPORTED_TAPS
from tests.support.hands import one_point
from tests.support.sheets import Http, Sheet, upload

from .report import report
from .stock import in_django, serving

MOST_MB = 300
GAMES = 300


@contextmanager
def _peak(server, measure):
    worker, done = max(server.processes(), key=lambda each: each.memory_info().rss), Event()

    def watch():
        most = 0
        while not done.wait(0.01):
            most = max(most, worker.memory_info().rss)
        return most / 1e6

    with ThreadPoolExecutor(1) as pool:
        peak = pool.submit(watch)
        try:
            yield
        finally:
            done.set()
    report(measure, f"{peak.result():.0f} MB", f"under {MOST_MB} MB", peak.result() < MOST_MB)


def _read(client, *paths, language="en"):
    for path in paths:
        client.get(path, headers={"Accept-Language": language}).raise_for_status()


def _largest_import():
    """As many games and open scopas as it may have, and hands up to its last bytes."""
    sides, scopas = [{"players": ["A"]}, {"players": ["B"]}], [MAX_IMPORTED_TAPS // MAX_GAMES, 0]
    game = {"format": 1, "target": 11, "sides": sides, "open_scopas": scopas, "hands": []}
    hand = {"entry": one_point(1)}
    hands = (MAX_IMPORT_BYTES // MAX_GAMES - len(json.dumps(game))) // (len(json.dumps(hand)) + 2)
    return {"games": [game | {"hands": [hand] * hands}] * MAX_GAMES}


def measure():
    """One worker's memory at the limits, each load on top of those before"""
    with serving() as server, Http(server.url) as client:
        largest = in_django(server, "add_largest_sheet")
        (games,) = in_django(server, "add_series", 1, GAMES, GAMES)
        with _peak(server, f"{GAMES} games of a series, opened in turn"):
            _read(client, *games)
        with _peak(server, "the largest sheet, whole, in each language"):
            for language in ("fr", "en", "it"):
                _read(client, f"{largest}?hands=all", language=language)
        with _peak(server, "its exports"):
            _read(client, f"{largest}export.json", f"{largest}export.csv")
        with _peak(server, "the largest import, and its export"):
            _read(client, f"{Sheet.imported(client, _largest_import()).path}series.json")
        with _peak(server, "an import of nothing but empty objects"):
            assert upload(client, b'{"a":[%s{}]}' % (b"{}," * (MAX_IMPORT_BYTES // 3 - 9))).status_code == 422
