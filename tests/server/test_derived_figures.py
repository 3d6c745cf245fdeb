"""Stored summaries can be derived again, and an export is of one moment."""

import subprocess
import sys

import pytest
from django.conf import settings

from tests.support.server import clean_environment
from tests.support.sheets import Sheet

EXPORT_AMID_WRITES = """
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import django

django.setup()
from django.db import connection
from django.test import Client

from tests.support.hands import sweep
from tests.support.sheets import Sheet


def write(first, last):
    last.do("hands/", number=1, seen="a", **sweep(1, 1))
    first.do("delete/")


for route in ("series.json", "series.csv", "export.json"):
    for position in count(1):
        first = Sheet.new(Client(headers={"Host": "localhost"})).won()
        last = first.rematch()
        last.do("scopas/", tap="a", side=1, serial=1)
        before, queries = last.get(route).content, count()

        def interrupt(execute, *query):
            if next(queries) == position:
                with ThreadPoolExecutor(1) as other_connection:
                    other_connection.submit(write, first, last).result()
            return execute(*query)

        with connection.execute_wrapper(interrupt):
            during = last.get(route).content
        if next(queries) <= position:
            break
        assert during in (before, last.get(route).content), (route, position)
    assert position > 3
"""


def in_python(server, script, folder=settings.BASE_DIR):
    environment = clean_environment(**server.environment, DJANGO_SETTINGS_MODULE="marquoir.settings")
    done = subprocess.run([sys.executable, "-c", script], env=environment, cwd=folder, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def wins(sheet):
    return {player["name"]: player["won"] for player in sheet.get("series.json").json()["players"]}


def test_an_export_is_of_one_moment(server):
    in_python(server, EXPORT_AMID_WRITES)


@pytest.mark.outside
def test_rebuild_mends_standings_while_the_server_runs(launch, connect):
    server = launch()
    sheet = Sheet.new(connect(server)).won()
    spoil = "Sheet.objects.update(winner=None)"
    in_python(server, f"import django; django.setup(); from scoring.models import Sheet; {spoil}")
    revision = sheet.revision()
    assert wins(sheet) == {"Anna": 0, "Beto": 0}
    assert server.run("rebuild").stdout == "Series derived afresh: 1\n"
    assert wins(sheet) == {"Anna": 1, "Beto": 0} and sheet.revision() > revision
