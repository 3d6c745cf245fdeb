"""The most that one worker holds, under the worst that the limits allow."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from math import inf
from threading import Event

from scoring.files.json_text import MAX_BRACKETS
from scoring.limits import MAX_GAMES, MAX_IMPORT_BYTES, MAX_IMPORTED_HANDS, MAX_IMPORTED_TAPS
from tests.support.sheets import Http, Sheet, upload

from .report import report
from .stock import in_django, serving

MOST_MB = 300
GAMES = 800
THREADS = 4
JUNK = [b'{"ab":"cd"}', b'"ab"', b"1e1", '"🂡"'.encode()]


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


def _read(client, path, language="en"):
    client.get(path, headers={"Accept-Language": language}).raise_for_status()


def _largest_import():
    """As many games, hands and open scopas as it may have, and earlier entries up to its last bytes."""
    sides, scopas = [{"players": [""]}] * 6, [MAX_IMPORTED_TAPS // MAX_GAMES, 0, 0, 0, 0, 0]
    hand = {"entry": {"points_1": 1}, "earlier": [{"entry": {"points_1": 2}}] * 2}
    hands = [hand] * (MAX_IMPORTED_HANDS // MAX_GAMES)
    game = {"format": 2, "target": 11, "sides": sides, "open_scopas": scopas, "hands": hands}
    return json.dumps({"games": [game] * MAX_GAMES}, separators=(",", ":")).encode()


def _at_once(client, *paths):
    with ThreadPoolExecutor(THREADS) as pool:
        list(pool.map(_read, [client] * THREADS, cycle(paths), cycle(("fr", "en", "it"))))


def _junk(client, item):
    count = min(MAX_IMPORT_BYTES // (len(item) + 1), MAX_BRACKETS // 2 if b"{" in item else inf) - 9
    return upload(client, b'{"a":[%s]}' % b",".join([item] * count)).status_code


def measure():
    """One worker's memory at the limits, each load on top of those before"""
    with serving() as server, Http(server.url) as client:
        client.timeout = 300
        largest = in_django(server, "add_largest_sheets", 4)
        (games,) = in_django(server, "add_series", 1, GAMES, GAMES)
        with _peak(server, f"{GAMES} games of a series, opened in turn"):
            for path in games:
                _read(client, path)
        with _peak(server, "the largest sheets, whole, on every thread"):
            _at_once(client, *(f"{path}?hands=all" for path in largest))
        with _peak(server, "their exports, likewise"):
            _at_once(client, *(f"{path}export.json" for path in largest))
        with _peak(server, "the export of their series"):
            _read(client, f"{largest[0]}series.json")
        with _peak(server, "the largest import, and its export"):
            _read(client, f"{Sheet.imported(client, _largest_import()).path}series.json")
        with _peak(server, "40 imports of 4 MB of junk at once"), ThreadPoolExecutor(40) as pool:
            assert set(pool.map(_junk, [client] * 40, cycle(JUNK))) <= {422, 503}
