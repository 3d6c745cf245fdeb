"""After a clean stop, SQLite's one file holds every save: that file is what people copy."""

import logging
import signal
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from types import FrameType

from django.db import connection

logger = logging.getLogger(__name__)


def _checkpoint() -> None:
    if connection.vendor != "sqlite":
        return
    path = Path(str(connection.settings_dict["NAME"])).resolve()
    try:
        # Django's connections refuse to work inside the event loop, where a signal may find us.
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True, timeout=1)) as database:
            database.execute("PRAGMA fullfsync=ON")
            _, logged, moved = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    except sqlite3.Error as error:
        logger.warning("The latest saves could not be moved into %s: %s", path, error)
    else:
        if moved < logged or moved < 0:
            logger.warning("Another program is using %s: keep its -wal file with it.", path)


@contextmanager
def checkpoint_on_stopping() -> Iterator[None]:
    """A lone worker shuts down on SIGTERM and then raises it again, which would skip any `finally`."""

    def terminate(number: int, frame: FrameType | None) -> None:
        _checkpoint()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    finally:
        _checkpoint()
