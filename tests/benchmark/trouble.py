"""How long tables wait while PostgreSQL is in trouble. It starts a PostgreSQL of its own."""

import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from time import perf_counter

import psycopg

from tests.support.postgres import Cluster
from tests.support.server import Server
from tests.support.sheets import Http, Sheet

from .report import report

TRIES = 16


def _timed(request, status):
    started = perf_counter()
    assert request().status_code == status
    return perf_counter() - started


def _during(trouble, sheet, others):
    """`others` are requests, each with its status, that are made for as long as the sheet's saves wait."""
    with ThreadPoolExecutor(TRIES) as pool:
        saves, meanwhile = [pool.submit(_timed, sheet.save, 503) for _ in range(TRIES)], []
        while wait(saves, 0.1).not_done:
            meanwhile += [_timed(*other) for other in others]
    refused = max(save.result() for save in saves)
    for name, seconds, most in (("its 503", refused, 5), ("other requests", max(meanwhile), 1)):
        report(f"{trouble}: {name}", f"{seconds:.2f} s", f"at most {most} s", seconds <= most)


def measure():
    """The longest wait while one table tries 16 times at once"""
    with (
        tempfile.TemporaryDirectory() as folder,
        Cluster() as cluster,
        Server(Path(folder), DATABASE_URL=cluster.url) as server,
        Http(server.url) as client,
        Http(server.url) as neighbour,
    ):
        sheet, other = Sheet.new(client), Sheet.new(neighbour)
        rules = (lambda: neighbour.get("/en/rules/"), 200)
        other.get(), neighbour.get("/en/rules/")
        with psycopg.connect(cluster.url) as holder:
            holder.execute("SELECT 1 FROM scoring_series ORDER BY id LIMIT 1 FOR UPDATE")
            _during("a locked series", sheet, [rules, (other.get, 200), (other.save, 303)])
        with cluster.frozen():
            _during("a frozen server", sheet, [rules])
