"""An upgrade from the last released format, with a second node waiting for it."""

import re
from datetime import datetime
from itertools import pairwise
from time import perf_counter

from tests.support.server import Server
from tests.support.waiting import eventually

from .report import report
from .stock import serving, stock

SHEETS, LAST_RELEASED = 50_000, "0004"


def measure():
    """Upgrading 50,000 sheets of 10 hands from format 3, while a second node waits"""
    with serving() as server:
        stock(server, SHEETS)
        server.kill()
        server.run("manage", "shell", "-c", "Sheet.objects.update(summary_version=0)").check_returncode()
        server.run("manage", "migrate", "scoring", LAST_RELEASED).check_returncode()
        (folder := server.folder / "second").mkdir()
        started = perf_counter()
        server.spawn()
        eventually(lambda: "Upgrading" in server.output, seconds=60)
        second = Server(folder, **server.environment)
        second.spawn()
        try:
            for node in (server, second):
                node.wait_until_up(seconds=900)
            seconds, waited = perf_counter() - started, "Waiting for" in second.output
        finally:
            second.kill()
        lines = map(datetime.fromisoformat, re.findall(r"^(\S+ \S+) INFO", server.output, re.MULTILINE))
    silence = max((later - earlier).total_seconds() for earlier, later in pairwise(lines))
    report("until both nodes serve", f"{seconds:.0f} s")
    report("the second node waited", f"{waited}", "it must", waited)
    report("longest gap between two lines of progress", f"{silence:.1f} s", "under 10 s", silence < 10)
