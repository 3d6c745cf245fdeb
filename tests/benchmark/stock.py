"""Servers stocked with sheets: each has its own names, and hands from real deals."""

import json
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from random import Random

from scoring.engine import Entry, HouseRules
from tests.support.deals import Deal
from tests.support.server import clean_environment, fresh_server

TARGET = 200


def random_entry(random, scopas=True, sides=2):
    deal = Deal.random(random, sides, HouseRules())
    counts = [min(count, int(scopas)) for count in deal.scopas]
    return Entry.from_piles(deal.piles, counts).completed(HouseRules()).to_fields()


@contextmanager
def serving(workers=1):
    with (
        tempfile.TemporaryDirectory() as folder,
        fresh_server(Path(folder), "--workers", str(workers), MARQUOIR_SHEETS_PER_HOUR="0") as server,
    ):
        yield server


def in_django(server, function, *arguments):
    """Call a function of `inside` on a server's database, in a process of its own."""
    command = [sys.executable, "-m", "tests.benchmark.inside", function, *map(str, arguments)]
    environment = clean_environment(**server.environment, DJANGO_SETTINGS_MODULE="marquoir.settings")
    return json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)


def stock(server, sheets, hands=10):
    """Returns the path of each new sheet."""
    return in_django(server, "add_sheets", sheets, hands)


def seeded():
    return Random(2026)
