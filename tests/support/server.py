"""The real `marquoir` command, in a process of its own, on loopback."""

import contextlib
import os
import signal
import subprocess
import sys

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


class Server:
    def __init__(self, folder, *arguments, command=COMMAND, cwd=None, **environment):
        self.folder = folder
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {"MARQUOIR_DATA_DIR": folder / "data", **environment}
        self._command = [*command, "--host", "127.0.0.1", "--port", str(self.port), *arguments]
        self._cwd = cwd or folder

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *error):
        if "COVERAGE_PROCESS_CONFIG" in os.environ:  # Only a process that ends by itself reports.
            self.process.send_signal(signal.SIGINT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(10)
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
                return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).status_code == 200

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
