"""Servers, and what they are stocked with."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from scoring.engine import Entry, HouseRules
from tests.support.deals import Deal
from tests.support.server import clean_environment, fresh_server

HANDS, TARGET = 10, 200


def random_entry(random, sides=2):
    """A real deal with every count and best card given, and no scopa."""
    piles = Deal.random(random, sides, HouseRules()).piles
    return Entry.from_piles(piles, [0] * sides).completed(HouseRules()).to_fields()


@contextmanager
def serving(workers=1, **environment):
    with (
        TemporaryDirectory() as folder,
        fresh_server(
            Path(folder), "--workers", str(workers), MARQUOIR_SHEETS_PER_HOUR="0", **environment
        ) as server,
    ):
        yield server


def stock(server, function, *numbers):
    """Call a function of inside.py on a server's database, in a process of its own."""
    command = [sys.executable, "-m", "tests.benchmark.inside", function, *map(str, numbers)]
    environment = clean_environment(**server.environment, DJANGO_SETTINGS_MODULE="marquoir.settings")
    return json.loads(subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout)
