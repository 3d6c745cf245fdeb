"""Versions meeting each other's data."""

import sqlite3
from contextlib import closing

import psycopg
import pytest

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
