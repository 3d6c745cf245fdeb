"""A real PgBouncer in transaction mode, in front of a test's own PostgreSQL."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from .waiting import eventually, free_port, listening

SETTINGS = """\
[databases]
postgres = host=127.0.0.1 port={behind} user=marquoir
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {size}
"""


@contextmanager
def pooled(cluster, folder, size):
    """The URL of the cluster's database, through a pool of so many connections."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed: pgbouncer was not found")
    port, settings = free_port(), folder / "pgbouncer.ini"
    settings.write_text(SETTINGS.format(behind=cluster.port, port=port, size=size))
    user = ["--user=nobody"] if os.geteuid() == 0 else []  # It refuses to run as root.
    with subprocess.Popen([program, "--quiet", *user, settings]) as process:
        try:
            eventually(lambda: listening(port))
            yield f"postgres://marquoir@127.0.0.1:{port}/postgres"
        finally:
            process.kill()
