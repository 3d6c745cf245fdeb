"""Measures what docs/speed.md reports: python -m tests.benchmark [PART ...]"""

import argparse
import os
import platform
import sys

from . import club, contest, crowd, memory, series, sizes, slow_link, timing, trouble, upgrade
from .report import missed

PARTS = {
    "requests": timing.requests,
    "start": timing.starts,
    "upgrade": upgrade.measure,
    "queries": sizes.query_counts,
    "hands": timing.long_sheet,
    "stored": timing.stored_sheets,
    "series": series.measure,
    "club": club.measure,
    "contest": contest.measure,
    "crowd": crowd.measure,
    "memory": memory.measure,
    "trouble": trouble.measure,
    "weight": sizes.weight,
    "slow-link": slow_link.measure,
}

parser = argparse.ArgumentParser(
    prog="python -m tests.benchmark", description="Exits with 1 if a bar is missed."
)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)} (default: all)")
parts = parser.parse_args().parts or PARTS
if unknown := set(parts) - set(PARTS):
    parser.error(f"no such part: {', '.join(unknown)}")

database = "PostgreSQL" if "DATABASE_URL" in os.environ else "SQLite"
print(f"{database}, Python {platform.python_version()}, {os.cpu_count()} cores")
for part in parts:
    print(f"\n{PARTS[part].__doc__}")
    PARTS[part]()
sys.exit(f"\nMissed: {'; '.join(missed)}" if missed else 0)
