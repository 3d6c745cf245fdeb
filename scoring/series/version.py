"""Which version derived a series' summaries. It follows from the code, so no fix can leave it behind."""

import hashlib
from functools import cache
from pathlib import Path

DERIVING = (
    "engine/*.py",
    "game.py",
    "names.py",
    "times.py",
    "series/evenings.py",
    "series/standings.py",
    "series/summary.py",
)


@cache
def deriving_version() -> str:
    app = Path(__file__).parent.parent
    sources = (path.read_text(encoding="utf-8") for pattern in DERIVING for path in sorted(app.glob(pattern)))
    return hashlib.sha256("".join(sources).encode()).hexdigest()[:16]
