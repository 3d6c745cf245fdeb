"""Versions meeting each other's data, and nodes waiting for an upgrade."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import psycopg
import pytest

from tests.support.released import FORMATS
from tests.support.server import Server
from tests.support.sheets import Sheet, refusal
from tests.support.waiting import eventually

LATER = "INSERT INTO django_migrations (app, name, applied) VALUES ('scoring', '0099_later', '2030-01-01')"
EVERYTHING_OUTDATED = "UPDATE scoring_sheet SET summary_version = 0"
IMPATIENT = "from marquoir.server import prepare; prepare.LOCK_SECONDS = 4"
# Its upgrade goes on, a statement at a time, for as long as the file named by GO_ON exists.
SLOW = """
import django, os, time; django.setup()
from django.db import connection
from scoring.writes import summaries
rebuild = summaries.rebuild
def slowly(*series):
    print("Deriving", flush=True)
    while os.path.exists(os.environ["GO_ON"]):
        connection.cursor().execute("SELECT 1")
        time.sleep(0.05)
    rebuild(*series)
summaries.rebuild = slowly
"""


def command_after(code):
    return [sys.executable, "-c", f"{code}\nfrom marquoir import cli; cli.main()"]


def execute(server, statement):
    url = server.environment.get("DATABASE_URL")
    path = server.folder / "data/marquoir.sqlite3"
    with closing(psycopg.connect(url) if url else sqlite3.connect(path)) as database:
        database.execute(statement)
        database.commit()


def test_a_newer_database_is_refused_while_serving_at_a_start_and_by_every_command(launch, connect, tmp_path):
    server = launch()
    sheet = Sheet.new(connect(server))
    assert server.run("backup", tmp_path / "before").returncode == 0
    execute(server, LATER)
    assert refusal(sheet.save()) == refusal(sheet.get()) == (503, "unavailable")
    health = sheet.client.get("/healthz")
    assert (health.status_code, health.text) == (503, "the database is newer than this Marquoir\n")
    assert sheet.client.get("/fr/regles/").status_code == 200
    server.kill()
    for command in (
        ["--port", 0],
        ["backup", tmp_path / "after"],
        ["restore", tmp_path / "before"],
        ["prune", "--days", 0],
        ["rebuild"],
        ["manage", "migrate"],
    ):
        result = server.run(*command)
        assert result.returncode == 1
        [line] = result.stderr.splitlines()
        assert "a newer Marquoir has upgraded this database (migration 0099_later)" in line
    execute(server, "DELETE FROM django_migrations WHERE name = '0099_later'")
    server.start()
    assert Sheet(connect(server), sheet.path).points() == []


def test_an_upgrade_says_how_far_it_has_come_and_a_first_start_does_not(launch, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FORMATS[0] / "database.sqlite3", tmp_path / "data/marquoir.sqlite3")
    talkative = (
        "import django; django.setup(); from scoring.writes import summaries; summaries.PROGRESS_SECONDS = 0"
    )
    with Server(
        tmp_path, command=command_after(talkative), DJANGO_SETTINGS_MODULE="marquoir.settings"
    ) as server:
        assert "Upgrading the database: migration 0004" in server.output
        assert "Deriving standings: 0 of " in server.output
    assert "Upgrading" not in launch().output


def test_a_node_waits_for_as_long_as_the_upgrade_advances(launch, connect, tmp_path):
    first = launch()
    sheet = Sheet.new(connect(first))
    first.kill()
    execute(first, EVERYTHING_OUTDATED)
    (go_on := tmp_path / "go-on").touch()
    environment = first.environment | {"GO_ON": go_on, "DJANGO_SETTINGS_MODULE": "marquoir.settings"}
    upgrading = Server(first.folder, command=command_after(SLOW), **environment)
    waiting = Server(tmp_path, command=command_after(IMPATIENT), **environment)
    upgrading.spawn()
    try:
        eventually(lambda: "Deriving" in upgrading.output, seconds=60)
        waiting.spawn()
        try:
            eventually(lambda: "Waiting for" in waiting.output, seconds=60)
            with pytest.raises(subprocess.TimeoutExpired):
                waiting.process.wait(6)
            go_on.unlink()
            waiting.wait_until_up()
            assert Sheet(connect(waiting), sheet.path).save().status_code == 303
        finally:
            waiting.kill()
    finally:
        upgrading.kill()
