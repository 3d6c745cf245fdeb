import gc
import os
from contextlib import ExitStack

import pytest
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings

from tests.support import postgres
from tests.support.clock import Clock
from tests.support.server import fresh_server
from tests.support.sheets import Sheet

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# At its usual pace, the garbage collector takes a tenth of the tests' time.
gc.set_threshold(50_000)

# The fixtures that start Chromium, WebKit, PostgreSQL, and Caddy or nginx.
OUTSIDE = {"browser", "screen", "cluster", "proxy"}


def pytest_addoption(parser):
    parser.addoption(
        "--outside",
        action="store_true",
        help="run the tests of browsers, outside servers and operators' recipes",
    )


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a server."""
    return (os.cpu_count() or 1) + 1


def pytest_ignore_collect(collection_path, config):
    """Every worker would compile the browsers' tests, only to leave them out."""
    is_plain = config.args_source is not pytest.Config.ArgsSource.ARGS and not config.getoption("outside")
    return (is_plain and collection_path.name in ("browser", "webkit")) or None


def pytest_collection_modifyitems(config, items):
    """Tests that are named on the command line all run."""
    if config.args_source is not pytest.Config.ArgsSource.ARGS:
        wanted, left_out = [], []
        for item in items:
            needs = OUTSIDE.intersection(getattr(item, "fixturenames", ()))
            is_outside = bool(needs or item.get_closest_marker("outside"))
            (wanted if is_outside == config.getoption("outside") else left_out).append(item)
        config.hook.pytest_deselected(items=left_out)
        items[:] = wanted


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """CI installs every program that a test needs, so a skip there is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI: {report.longrepr}"
    return report


def _launcher(folders):
    with ExitStack() as stack:
        yield lambda *arguments, **environment: stack.enter_context(
            fresh_server(folders.mktemp("server"), *arguments, **environment)
        )


@pytest.fixture
def launch(tmp_path_factory):
    yield from _launcher(tmp_path_factory)


@pytest.fixture(scope="session")
def launch_for_all(tmp_path_factory):
    yield from _launcher(tmp_path_factory)


@pytest.fixture(scope="session")
def server(launch_for_all):
    """Two workers, shared by the tests that leave a server as they found it."""
    return launch_for_all("--workers", "2", MARQUOIR_SHEETS_PER_HOUR="0")


@pytest.fixture
def cluster():
    if not postgres.programs():
        pytest.skip("PostgreSQL is not installed: initdb was not found")
    with postgres.Cluster() as running:
        yield running


@pytest.fixture
def new_client(db):
    yield lambda language="en", **options: Client(headers={"Accept-Language": language}, **options)
    translation.deactivate()


@pytest.fixture
def client(new_client):
    return new_client()


@pytest.fixture
def sheet(client):
    return Sheet.new(client)


@pytest.fixture
def viewer(sheet, new_client):
    return sheet.viewer(new_client())


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)
