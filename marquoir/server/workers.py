"""What the workers may open, and what is said when one dies."""

import contextlib
import logging
import os
import sys

from django.conf import settings
from uvicorn.supervisors import Multiprocess

LEAST_SPARE_FILES = 128

logger = logging.getLogger(__name__)


def fit_streams_to_open_files() -> None:
    """Each stream is an open file. Ask for enough, and keep some of what is given for everything else."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft == resource.RLIM_INFINITY:
            return
        with contextlib.suppress(ValueError, OSError):
            wanted = max(soft, settings.MAX_STREAMS + 4096)
            allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            soft = allowed
        room = max(0, soft - min(4096, max(LEAST_SPARE_FILES, soft // 4)))
        if room < settings.MAX_STREAMS:
            print(
                f"With {soft} open files allowed, a worker keeps {room} live streams, not "
                f"{settings.MAX_STREAMS}; further phones poll. Raise `ulimit -n` or LimitNOFILE for more."
            )
            settings.MAX_STREAMS = room
            os.environ["MARQUOIR_MAX_STREAMS"] = str(room)  # Workers read their settings afresh.


class Supervisor(Multiprocess):
    def keep_subprocess_alive(self) -> None:
        before = list(self.processes)
        for worker in before:
            worker.child_conn.close()  # Our copy would hide a worker's death until its time to answer is up.
        super().keep_subprocess_alive()
        for worker in before:
            if worker not in self.processes:
                code = worker.exitcode or 0
                how = f"signal {-code}" if code < 0 else f"exit code {code}"
                logger.error("Worker %s died (%s), and was replaced.", worker.pid, how)
