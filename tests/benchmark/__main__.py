"""Measures what docs/speed.md reports: python -m tests.benchmark [--quick] [PART ...]"""

import argparse
import os
import platform
import sys
from time import perf_counter

from . import browser, memory, rooms, timing
from .report import missed

IN_A_BROWSER = {"weight": browser.weight, "slow-link": browser.slow_link}
ON_EACH_DATABASE = {
    "requests": timing.requests,
    "series": timing.series,
    "hall": rooms.hall,
    "crowd": rooms.crowd,
    "memory": memory.memory,
}
PARTS = IN_A_BROWSER | ON_EACH_DATABASE

parser = argparse.ArgumentParser(prog="python -m tests.benchmark", epilog="Exits with 1 if a bar is missed.")
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
parser.add_argument("--quick", action="store_true", help="only try the parts: too small for true figures")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")

database, usual = ("PostgreSQL", ON_EACH_DATABASE) if "DATABASE_URL" in os.environ else ("SQLite", PARTS)
print(f"{database}, Python {platform.python_version()}, {os.cpu_count()} cores")
if options.quick:
    print("A quick run is scaled far down: its figures mean nothing.")
for part in options.parts or usual:
    print(f"\n{part}: {PARTS[part].__doc__}", flush=True)
    started = perf_counter()
    PARTS[part](options.quick)
    print(f"  ({perf_counter() - started:.0f} s)", flush=True)
sys.exit(f"\nMissed: {'; '.join(missed)}" if missed else 0)
