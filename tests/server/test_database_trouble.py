"""A database that keeps requests waiting. The benchmark's `trouble` part times these promises."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from functools import partial

import psycopg
import pytest

from tests.support.hands import one_point
from tests.support.sheets import Sheet, refusal
from tests.support.streams import events, hears_of
from tests.support.waiting import eventually

UNAVAILABLE = (503, "unavailable")
STATIC = "/static/marquoir/icons/icon.svg"
QUEUEING = "SELECT count(*) FROM pg_locks WHERE NOT granted"


@contextmanager
def all_refused(tries):
    """The block must end while every one of them still waits: it has not queued behind any."""
    with ThreadPoolExecutor(len(tries)) as pool:
        answers = [pool.submit(each) for each in tries]
        wait(answers, 0.3)
        yield
        assert not any(answer.done() for answer in answers)
        assert {refusal(answer.result()) for answer in answers} == {UNAVAILABLE}


def answered(client, *paths):
    assert [client.get(path).status_code for path in paths] == [200] * len(paths)


@pytest.mark.parametrize("way_to_wait", [None, "wait_select"], ids=["default", "as on Windows"])
def test_a_locked_series_holds_up_no_other_table(cluster, launch, connect, way_to_wait):
    server = launch(DATABASE_URL=cluster.url, PSYCOPG_WAIT_FUNC=way_to_wait)
    games = [Sheet.new(connect(server))]
    for _ in range(4):
        games[-1].play(one_point(1)).do("end/", winner=1)
        games.append(games[-1].rematch())
    other = Sheet.new(connect(server))
    paths = other.path, games[-1].path, "/healthz", STATIC
    for path in paths:
        other.client.get(path)
    with psycopg.connect(cluster.url) as holder:
        holder.execute("SELECT 1 FROM scoring_series ORDER BY id LIMIT 1 FOR UPDATE")
        with all_refused([game.save for game in games] * 4):
            answered(other.client, *paths)
            assert other.save().status_code == 303
        eventually(lambda: holder.execute(QUEUEING).fetchone() == (0,))
    assert "a lock that another session holds" in server.output
    assert games[-1].play(one_point(2)).totals() == [0, 1]


def test_a_frozen_postgresql_is_refused_in_time_and_recovered_from(cluster, launch, connect):
    server = launch(DATABASE_URL=cluster.url)
    sheet, reader = Sheet.new(connect(server)), connect(server)
    answered(reader, STATIC, "/fr/regles/", "/sw.js")
    others = [partial(sheet.client.get, path) for path in ("/healthz", sheet.path + "events")]

    def outage():
        with cluster.frozen():
            for _ in ("on open connections", "on new ones"):
                with all_refused([sheet.save, sheet.get, *others] * 4):
                    answered(reader, STATIC, "/fr/regles/", "/sw.js")
        eventually(lambda: sheet.save().status_code == 303)

    with events(sheet) as stream:
        assert hears_of(stream, outage)
    assert "PostgreSQL does not answer" in server.output
    assert sheet.totals() == [4, 3]


def test_sqlite_held_by_another_program_stops_only_writes(launch, connect):
    server = launch(DATABASE_URL=None)
    client, reader = connect(server), connect(server)
    sheets = [Sheet.new(client) for _ in range(5)]
    sheets[0].get()
    with closing(sqlite3.connect(server.folder / "data/marquoir.sqlite3")) as holder:
        holder.execute("BEGIN IMMEDIATE")
        with all_refused([sheet.save for sheet in sheets] * 3):
            answered(reader, sheets[0].path, "/healthz", STATIC)
    assert "database is locked" in server.output
    assert sheets[0].save().status_code == 303


def test_a_command_outwaits_what_a_request_would_not(cluster, launch, connect):
    server = launch(DATABASE_URL=cluster.url)
    sheet = Sheet.new(connect(server))
    with ThreadPoolExecutor(1) as pool, psycopg.connect(cluster.url) as holder:
        holder.execute("UPDATE scoring_series SET changed_at = '2001-01-01'")
        holder.commit()
        holder.execute("SELECT 1 FROM scoring_series FOR UPDATE")
        pruning = pool.submit(server.run, "prune", "--days", "1")
        eventually(lambda: holder.execute(QUEUEING).fetchone() == (1,))
        assert refusal(sheet.save()) == UNAVAILABLE
        holder.rollback()
        assert pruning.result().returncode == 0
    assert refusal(sheet.get()) == (404, "no-sheet")
