import subprocess
import sys

import psycopg
from filelock import FileLock

from marquoir.server.prepare import MIGRATION_LOCK
from tests.support.pgbouncer import pooled
from tests.support.server import clean_environment, fresh_server
from tests.support.sheets import Sheet

IMPATIENT = (
    "from marquoir import cli; from marquoir.server import prepare; "
    "prepare.LOCK_SECONDS = 0; prepare.CONNECTION_SECONDS = 3; cli.main()"
)


def failed_start(**environment):
    command = [sys.executable, "-c", IMPATIENT, "--port", "0"]
    result = subprocess.run(
        command, env=clean_environment(**environment), capture_output=True, text=True, timeout=120
    )
    assert result.returncode == 1
    return result.stderr.splitlines()


def gives_up(**environment):
    waiting, why = failed_start(**environment)
    assert "Waiting for" in waiting
    return why


def test_a_start_names_the_advisory_lock_that_it_waited_for(cluster, tmp_path):
    with psycopg.connect(cluster.url) as other:
        other.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        why = gives_up(MARQUOIR_DATA_DIR=tmp_path, DATABASE_URL=cluster.url)
    assert f"advisory lock {MIGRATION_LOCK}" in why


def test_a_start_names_the_file_lock_that_it_waited_for(tmp_path):
    with FileLock(tmp_path / "migrate.lock"):
        assert str(tmp_path / "migrate.lock") in gives_up(MARQUOIR_DATA_DIR=tmp_path)


def test_a_start_behind_a_pool_of_one_asks_for_a_larger_pool(cluster, tmp_path):
    with pooled(cluster, tmp_path, size=1) as url:
        [why] = failed_start(MARQUOIR_DATA_DIR=tmp_path, DATABASE_URL=url)
    assert "a pool of two or more" in why


def test_a_start_behind_a_pool_of_two_serves_and_leaves_no_lock(cluster, tmp_path, connect):
    with pooled(cluster, tmp_path, size=2) as url, fresh_server(tmp_path, DATABASE_URL=url) as server:
        assert Sheet.new(connect(server)).play({"points_1": 4, "points_2": 1}).points() == [[4, 1]]
        with psycopg.connect(cluster.url) as other:
            assert other.execute("SELECT pg_try_advisory_lock(%s)", [MIGRATION_LOCK]).fetchone() == (True,)
