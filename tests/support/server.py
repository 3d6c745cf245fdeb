"""The real `marquoir` command, in a process of its own, on loopback."""

import atexit
import contextlib
import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
import psutil

from . import postgres
from .waiting import eventually, free_port, listening

COMMAND = [sys.executable, "-m", "marquoir"]


def clean_environment(**given):
    # Without its bytecode, each of the tests' many servers would compile Marquoir afresh.
    left_out = ("MARQUOIR_", "DJANGO_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(left_out)}
    return inherited | {name: str(value) for name, value in given.items() if value}


def marquoir(*arguments, **environment):
    """Run a command that ends by itself."""
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(
        command, env=clean_environment(**environment), capture_output=True, text=True, timeout=120
    )


def command_after(setup):
    """The real command, once these statements have run."""
    return [sys.executable, "-c", f"{setup}\nfrom marquoir import cli; cli.main()"]


@functools.cache
def _prepared_folder():
    """A data folder as a first start leaves it. Copying it saves most of the time of every other start."""
    folder = Path(tempfile.mkdtemp(prefix="marquoir-prepared-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    script = "import marquoir.wsgi; from marquoir.server.prepare import *; migrate(); collect_static()"
    subprocess.run(
        [sys.executable, "-c", script], env=clean_environment(MARQUOIR_DATA_DIR=folder), check=True
    )
    return folder


class Server:
    def __init__(self, folder, *arguments, command=COMMAND, cwd=None, first_start=False, **environment):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {"MARQUOIR_DATA_DIR": folder / "data", **environment}
        self._command = [*command, "--host", "127.0.0.1", "--port", str(self.port), *arguments]
        self._cwd = cwd or folder
        data = Path(self.environment["MARQUOIR_DATA_DIR"])
        if command[0] == sys.executable and not (first_start or cwd or (data / "static").exists()):
            shutil.copytree(_prepared_folder() / "static", data / "static")
            if not (environment.get("DATABASE_URL") or (data / "marquoir.sqlite3").exists()):
                shutil.copy(_prepared_folder() / "marquoir.sqlite3", data)

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *error):
        self.kill()

    @property
    def output(self):
        return (self.folder / "output.log").read_text()

    def spawn(self):
        with (self.folder / "output.log").open("a") as log:
            environment = clean_environment(**self.environment)
            self.process = subprocess.Popen(
                self._command, env=environment, cwd=self._cwd, stdout=log, stderr=log
            )

    def wait_until_up(self, seconds=180):
        def up():
            assert self.process.poll() is None, self.output
            with contextlib.suppress(httpx.TransportError):
                return client.get("/healthz").status_code == 200

        with httpx.Client(base_url=self.url, trust_env=False, verify=False) as client:
            eventually(up, seconds=seconds)

    def start(self):
        self.spawn()
        self.wait_until_up()

    def processes(self):
        parent = psutil.Process(self.process.pid)
        return [parent, *parent.children(recursive=True)]

    def kill(self):
        """As `kill -9`, workers and all."""
        if self.process.poll() is None:
            for process in self.processes():
                with contextlib.suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()
            eventually(lambda: not listening(self.port))

    def run(self, *arguments):
        """An operator's command on this server's data."""
        return marquoir(*arguments, **self.environment)


@contextlib.contextmanager
def fresh_server(folder, *arguments, **environment):
    """With an empty database of the kind that DATABASE_URL asks for, unless the caller names one."""
    with contextlib.ExitStack() as stack:
        if "DATABASE_URL" in os.environ and "DATABASE_URL" not in environment:
            environment["DATABASE_URL"] = stack.enter_context(
                postgres.empty_database(os.environ["DATABASE_URL"])
            )
        yield stack.enter_context(Server(folder, *arguments, **environment))
