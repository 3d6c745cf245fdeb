"""Real PostgreSQL: an empty database on a given server, or a whole server that a test may stop."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from .waiting import free_port


def programs():
    """The folder that holds initdb and pg_ctl. Debian keeps it off the PATH."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    return Path(found[0]).parent if found[0] else None


@contextmanager
def empty_database(server_url):
    name = f"marquoir_{secrets.token_hex(6)}"
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    with psycopg.connect(server_url, autocommit=True) as connection:
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Cluster:
    def __enter__(self):
        self.port = free_port()
        self.url = f"postgres://marquoir@127.0.0.1:{self.port}/postgres"
        self._folder = tempfile.mkdtemp(prefix="marquoir-postgres-")
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--username=marquoir", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *error):
        self._run("pg_ctl", "stop", "--mode=immediate", check=False)
        shutil.rmtree(self._folder)

    def _run(self, program, *arguments, check=True):
        command = [programs() / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=check, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")


if __name__ == "__main__":
    # Runs the command that follows, with DATABASE_URL naming a server that lasts as long as it does.
    with Cluster() as cluster:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.url}))
