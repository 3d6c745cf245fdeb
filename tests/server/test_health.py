import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import psutil
import psycopg
import pytest

from tests.support.sheets import Sheet, refusal


@pytest.fixture
def server(launch):
    return launch(DATABASE_URL=None)


@pytest.fixture
def file(server):
    return server.folder / "data/marquoir.sqlite3"


def health(client):
    response = client.get("/healthz")
    return response.status_code, response.text.strip()


def replace(file):
    shutil.copy(file, file.with_name("copy")).replace(file)


LOSSES = {
    "folder": lambda file: shutil.rmtree(file.parent),
    "log": lambda file: Path(f"{file}-wal").unlink(),
    "replaced": replace,
}


@pytest.mark.parametrize("loss", LOSSES)
def test_no_save_is_acknowledged_once_the_files_are_gone(server, sheet, file, loss):
    LOSSES[loss](file)
    for _ in range(6):
        assert refusal(sheet.save()) == refusal(sheet.client.post("/new/")) == (503, "unavailable")
    assert health(sheet.client) == (503, "the database was deleted or replaced")
    assert "deleted or replaced" in server.output
    assert file.exists() == (loss in ("log", "replaced"))


@pytest.mark.outside
def test_a_corrupt_database_is_told(sheet, file):
    with closing(sqlite3.connect(file)) as other:
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    revision = sheet.revision()
    assert health(sheet.client) == (200, "ok")
    assert sheet.revision() == revision
    with file.open("r+b") as opened:
        opened.write(b"x" * file.stat().st_size)
    assert health(sheet.client) == (503, "the database is corrupt")


@pytest.mark.outside
def test_a_database_that_cannot_grow_is_told(server, sheet, file):
    size = Path(f"{file}-wal").stat().st_size
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, size))
    assert refusal(sheet.save()) == (503, "unavailable")
    assert health(sheet.client) == (503, "the database cannot be written to")


def test_a_full_or_emptied_postgresql_is_told(cluster, launch, connect):
    sheet = Sheet.new(connect(launch(DATABASE_URL=cluster.url)))
    with psycopg.connect(cluster.url, autocommit=True) as other:
        other.execute("""
            CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
            CREATE TRIGGER no_room BEFORE INSERT ON scoring_hand EXECUTE FUNCTION no_room()""")
        assert refusal(sheet.save()) == (503, "unavailable")
        assert health(sheet.client) == (503, "the database is full")
        other.execute("DROP TABLE scoring_hand CASCADE")
    assert health(sheet.client) == (503, "the database cannot be read")
    assert sheet.client.get("/healthz/bare").text == "ok\n"
