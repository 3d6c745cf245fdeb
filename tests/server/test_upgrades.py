"""Versions meeting each other's data."""

import os
import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest

from tests.support.released import FORMATS
from tests.support.server import Server, marquoir
from tests.support.sheets import Sheet, refusal

LATER = "INSERT INTO django_migrations (app, name, applied) VALUES ('scoring', '0099_later', '2030-01-01')"


def execute(server, statement):
    url = server.environment.get("DATABASE_URL")
    path = server.folder / "data/marquoir.sqlite3"
    with closing(psycopg.connect(url) if url else sqlite3.connect(path)) as database:
        database.execute(statement)
        database.commit()


@pytest.mark.outside
def test_a_newer_database_is_refused_while_serving_at_a_start_and_by_commands(launch, connect, tmp_path):
    server = launch()
    sheet = Sheet.new(connect(server))
    execute(server, LATER)
    assert refusal(sheet.save()) == refusal(sheet.get()) == (503, "unavailable")
    health = sheet.client.get("/healthz")
    assert (health.status_code, health.text) == (503, "the database is newer than this Marquoir\n")
    server.kill()
    for command in (
        ["--port", 0],
        ["backup", tmp_path / "after"],
        ["manage", "migrate"],
    ):
        result = server.run(*command)
        assert result.returncode == 1
        [line] = result.stderr.splitlines()
        assert "a newer Marquoir has upgraded this database (migration 0099_later)" in line


def test_operators_commands_do_not_migrate_and_an_upgrade_first_keeps_a_copy(tmp_path):
    data, released = tmp_path / "data", FORMATS[3] / "database.sqlite3"
    data.mkdir()
    database, copies = shutil.copyfile(released, data / "marquoir.sqlite3"), data / "before-upgrade"

    def dump(path):
        with closing(sqlite3.connect(path)) as opened:
            return sorted(opened.iterdump())

    before = dump(database)
    copies.write_text("in the way")
    for command, cause in (
        (["rebuild"], "start Marquoir first"),
        (["prune", "--days", 0], "start Marquoir first"),
        (["links"], "start Marquoir first"),
        (["restore", released], "already holds sheets"),
        (["--port", 0], "so it was not upgraded"),
        (["manage", "migrate"], "so it was not upgraded"),
    ):
        [line] = marquoir(*command, MARQUOIR_DATA_DIR=data).stderr.splitlines()
        assert cause in line and dump(database) == before
    copies.unlink()
    copies.mkdir()
    for number in (1, 2, 3):
        (old := copies / f"marquoir-000{number}.sqlite3").touch()
        os.utime(old, (number, number))
    for _start in ("upgrades", "has nothing to upgrade"):
        with Server(tmp_path):
            assert sorted(path.stem[-1] for path in copies.iterdir()) == ["2", "3", "6"]
    assert dump(copies / "marquoir-0006.sqlite3") == before != dump(database)
    restored = marquoir("restore", copies / "marquoir-0006.sqlite3", MARQUOIR_DATA_DIR=tmp_path / "new")
    assert restored.returncode == 0 and not (tmp_path / "new" / "before-upgrade").exists()
