import shutil
import signal
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import httpx
import pytest

from marquoir import environment
from tests.support.hands import one_point
from tests.support.pgbouncer import pooled
from tests.support.server import Server
from tests.support.sheets import Sheet, refusal, words
from tests.support.streams import events, hears_of
from tests.support.waiting import PATIENCE, eventually, listening


@contextmanager
def tables_writing(server, phone):
    """Four tables that save hands as fast as they can. Yields how many each has had acknowledged."""
    acknowledged = {Sheet.new(phone(server), target=200): 0 for _ in range(4)}
    stop = []

    def write(sheet):
        for number in range(1, 301):
            try:
                if stop or sheet.save(one_point(1 + number % 2), number).status_code != 303:
                    return
            except httpx.TransportError:
                return
            acknowledged[sheet] = number

    with ThreadPoolExecutor(4) as pool:
        writers = [pool.submit(write, sheet) for sheet in acknowledged]
        try:
            eventually(lambda: min(acknowledged.values()) >= 10)
            yield acknowledged
        finally:
            stop.append(True)
    for writer in writers:
        writer.result()


def test_every_acknowledged_hand_survives_kill_9(launch, phone):
    server = launch()
    with tables_writing(server, phone) as acknowledged:
        server.kill()
    server.start()
    for sheet, hands in acknowledged.items():
        assert hands < 300, "the kill came after the writing"
        assert len(sheet.points()) in (hands, hands + 1)


def test_sqlite_waits_for_the_disk_itself(tmp_path):
    with closing(sqlite3.connect(tmp_path / "file")) as database:
        database.executescript(environment.sqlite(tmp_path / "file")["OPTIONS"]["init_command"])
        assert database.execute("PRAGMA synchronous").fetchone() == (2,)
        assert database.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.outside
def test_a_dead_worker_is_replaced_and_none_outlives_a_killed_parent(launch):
    server = launch("--workers", "2")
    worker = next(each for each in server.processes() if "spawn_main" in " ".join(each.cmdline()))
    worker.kill()
    eventually(lambda: f"[{worker.pid}] died" in server.output)
    server.wait_until_up()
    server.process.kill()
    assert eventually(lambda: not listening(server.port))


@pytest.mark.parametrize(("workers", "stop"), [(1, signal.SIGTERM), (2, signal.SIGINT)])
def test_a_stop_ends_the_streams_and_leaves_everything_in_one_file(launch, connect, tmp_path, workers, stop):
    server = launch("--workers", str(workers), DATABASE_URL="")
    sheet = Sheet.new(connect(server))
    with events(sheet) as stream:
        next(stream)
        server.process.send_signal(stop)
        assert "gone" not in list(stream)
    server.process.wait(timeout=PATIENCE)
    assert not any(word in server.output for word in ("WARNING", "ERROR", "Traceback"))
    with closing(sqlite3.connect(shutil.copy(server.folder / "data/marquoir.sqlite3", tmp_path))) as copy:
        assert copy.execute("SELECT COUNT(*) FROM scoring_sheet").fetchone() == (1,)


@pytest.mark.outside
def test_a_backup_made_while_serving_restores(launch, connect, phone, tmp_path):
    old, new = launch(), launch()
    with tables_writing(old, phone) as acknowledged:
        before = dict(acknowledged)
        assert old.run("backup", tmp_path / "copy").stdout.endswith(": 4\n")
    assert new.run("restore", tmp_path / "copy").stdout.endswith(": 4\n")
    for sheet, hands in before.items():
        restored = Sheet(connect(new), sheet.path)
        kept = restored.points()
        assert len(kept) >= hands and kept == sheet.points()[: len(kept)]
        assert restored.revision() == 1 + len(kept)
    assert Sheet.new(connect(new)).save().status_code == 303
    assert "already holds sheets" in new.run("restore", tmp_path / "copy").stderr


def test_moving_from_sqlite_to_postgresql(cluster, launch, connect, tmp_path):
    old = launch(DATABASE_URL="")
    sheet = Sheet.new(connect(old), player_1="Zoé 🃏").play(one_point(1))
    old.run("backup", tmp_path / "move")
    new = Server(tmp_path, DATABASE_URL=cluster.url)
    assert new.run("restore", tmp_path / "move").returncode == 0
    with new:
        moved = Sheet(connect(new), sheet.path)
        assert moved.export() == sheet.export()
        assert moved.play(one_point(2)).rematch().totals() == [0, 0]


@pytest.mark.parametrize("mode", ["fast", "immediate"])
def test_site_and_streams_recover_after_postgresql_restarts(cluster, launch, connect, mode):
    server = launch("--workers", "2", DATABASE_URL=cluster.url)
    sheet = Sheet.new(connect(server)).play(one_point(1))

    def outage():
        cluster.stop(mode)
        for answer in (sheet.get(), sheet.get("events"), sheet.save(number=2), sheet.client.get("/healthz")):
            assert refusal(answer) == (503, "unavailable")
        assert "joindre sa base de données" in words(sheet.get(headers={"Accept-Language": "fr"}))
        assert sheet.client.get("/fr/regles/").status_code == 200
        cluster.start()
        sheet.play(one_point(2))

    with events(sheet) as stream:
        assert hears_of(stream, outage)
    assert sheet.totals() == [1, 1]
    assert sheet.key not in server.output


def test_nodes_start_together_behind_a_pool_of_two(cluster, connect, tmp_path, tmp_path_factory):
    with pooled(cluster, tmp_path, size=2) as url, ExitStack() as stack:
        shared = {"DATABASE_URL": url, "MARQUOIR_SECRET_KEY": "shared"}
        nodes = [Server(tmp_path_factory.mktemp("node"), **shared) for _ in range(3)]
        for node in nodes:
            node.spawn()
            stack.callback(node.kill)
        for node in nodes:
            node.wait_until_up()
        first = Sheet.new(connect(nodes[0]))
        second, third = (Sheet(connect(node), first.path) for node in nodes[1:])
        with events(second) as stream:
            assert hears_of(stream, third.save)
        assert first.totals() == [4, 3]
