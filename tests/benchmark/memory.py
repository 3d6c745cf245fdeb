"""The most that one worker holds, under the worst that the limits allow."""

import json
from concurrent.futures import ThreadPoolExecutor, wait

from scoring.common import limits
from tests.support.sheets import Http, Sheet, upload

from .report import report
from .stock import serving, stock

JUNK = [b'{"ab":"cd"}', b'"ab"', b"1e1", b"[]", '"🂡"'.encode()]


def _largest_import(games):
    """As many hands and open scopas as its games may have."""
    sides, scopas = [{"players": [""]}] * 6, [limits.MAX_IMPORTED_TAPS // limits.MAX_GAMES, 0, 0, 0, 0, 0]
    hands = [{"entry": {"points_1": 1}}] * (limits.MAX_IMPORTED_HANDS // limits.MAX_GAMES)
    game = {"format": 2, "target": 11, "sides": sides, "open_scopas": scopas, "hands": hands}
    return json.dumps({"games": [game] * games}, separators=(",", ":")).encode()


def _peak(server, measure, work, inputs):
    """While the work is done on all its inputs at once."""
    worker, most = max(server.processes(), key=lambda each: each.memory_info().rss), 0
    with ThreadPoolExecutor(len(inputs)) as pool:
        jobs = [pool.submit(work, each) for each in inputs]
        while wait(jobs, timeout=0.01).not_done:
            most = max(most, worker.memory_info().rss)
    for job in jobs:
        job.result()
    report(measure, max(most, worker.memory_info().rss) / 1e6, 300, " MB")


def memory(quick):
    """one worker at the stated limits, each load on top of those before"""
    sheets, games, junk = (1, 10, JUNK[:1]) if quick else (4, limits.MAX_GAMES, JUNK * 2)
    with serving() as server, Http(server.url) as client:
        client.timeout = 1200

        def read(path):
            client.get(path).raise_for_status()

        def import_and_export(content):
            read(f"{Sheet.imported(client, content).path}series.json")

        def refuse(item):
            items = (item + b",") * (limits.MAX_IMPORT_BYTES // (len(item) + 1) - 9)
            assert upload(client, b'{"a":[%s0]}' % items).status_code in (422, 503)

        largest = stock(server, "largest_sheets", sheets)
        _peak(server, "the largest sheets, whole, at once", read, [f"{path}?hands=all" for path in largest])
        _peak(server, "their exports, at once", read, [f"{path}export.json" for path in largest])
        _peak(server, "the export of their series", read, [f"{largest[0]}series.json"])
        _peak(server, "the largest import, and its export", import_and_export, [_largest_import(games)])
        _peak(server, f"{len(junk)} junk files of the largest size, at once", refuse, junk)
