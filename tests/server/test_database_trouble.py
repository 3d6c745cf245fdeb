"""A database that keeps requests waiting."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg

from tests.support.pgbouncer import pooled
from tests.support.sheets import Sheet, refusal
from tests.support.waiting import eventually

UNAVAILABLE = (503, "unavailable")
QUEUEING = "SELECT count(*) FROM pg_locks WHERE NOT granted"
SAVES = 16


def assert_saves_wait_only_once(server, sheet, logged):
    """One timeout takes under 5 s. The saves that found no thread must not each wait for another."""
    with ThreadPoolExecutor(SAVES) as pool:
        answers = list(pool.map(lambda _: sheet.save(), range(SAVES)))
    assert {refusal(answer) for answer in answers} == {UNAVAILABLE}
    assert 1 <= server.output.count(logged) < SAVES / 2
    assert sheet.get().status_code == sheet.client.get("/healthz").status_code == 200


def test_a_locked_sqlite_refuses_saves_and_still_shows_sheets(launch, connect):
    server = launch(DATABASE_URL=None)
    sheet = Sheet.new(connect(server))
    with closing(sqlite3.connect(server.folder / "data/marquoir.sqlite3")) as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert_saves_wait_only_once(server, sheet, "database is locked")
    assert sheet.save().status_code == 303


def test_behind_pgbouncer_a_locked_series_refuses_its_saves_and_a_command_waits(
    cluster, launch, connect, tmp_path
):
    with pooled(cluster, tmp_path, size=10) as url:
        server = launch(DATABASE_URL=url)
        sheet = Sheet.new(connect(server))
        with ThreadPoolExecutor(1) as pool, psycopg.connect(cluster.url) as holder:
            holder.execute("UPDATE scoring_series SET changed_at = '2001-01-01'")
            holder.commit()
            holder.execute("SELECT 1 FROM scoring_series FOR UPDATE")
            assert_saves_wait_only_once(server, sheet, "lock timeout")
            assert Sheet.new(connect(server)).save().status_code == 303
            pruning = pool.submit(server.run, "prune", "--days", "1")
            eventually(lambda: holder.execute(QUEUEING).fetchone() == (1,))
            assert refusal(sheet.save()) == UNAVAILABLE
            holder.rollback()
            assert pruning.result().returncode == 0
        assert refusal(sheet.get()) == (404, "no-sheet")
