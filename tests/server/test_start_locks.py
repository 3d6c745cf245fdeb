import subprocess
import sys

import psycopg
from filelock import FileLock

from marquoir.server.prepare import MIGRATION_LOCK
from tests.support.server import clean_environment

IMPATIENT = (
    "from marquoir import cli; from marquoir.server import prepare; prepare.LOCK_SECONDS = 0; cli.main()"
)


def gives_up(**environment):
    command = [sys.executable, "-c", IMPATIENT, "--port", "0"]
    result = subprocess.run(
        command, env=clean_environment(**environment), capture_output=True, text=True, timeout=120
    )
    waiting, why = result.stderr.splitlines()
    assert result.returncode == 1 and "Waiting for" in waiting
    return why


def test_a_start_names_the_advisory_lock_that_it_waited_for(cluster, tmp_path):
    with psycopg.connect(cluster.url) as other:
        other.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        why = gives_up(MARQUOIR_DATA_DIR=tmp_path, DATABASE_URL=cluster.url)
    assert f"advisory lock {MIGRATION_LOCK}" in why


def test_a_start_names_the_file_lock_that_it_waited_for(tmp_path):
    with FileLock(tmp_path / "migrate.lock"):
        assert str(tmp_path / "migrate.lock") in gives_up(MARQUOIR_DATA_DIR=tmp_path)
