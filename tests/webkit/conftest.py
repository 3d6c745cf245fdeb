from contextlib import ExitStack

import pytest

from tests.support.sheets import Http, Sheet
from tests.webkit.iphone import IPhone
from tests.webkit.launch import BROWSER, DRIVER, XVFB, display, webkit
from tests.webkit.watched import watched_server


@pytest.fixture(scope="session")
def screen():
    if not (BROWSER and DRIVER and XVFB):
        pytest.skip("WebKit is not installed: it takes the packages webkit2gtk-driver and xvfb")
    with display() as name:
        yield name


@pytest.fixture(scope="session")
def site(screen, tmp_path_factory):
    with watched_server(tmp_path_factory.mktemp("watched")) as server:
        yield server


@pytest.fixture
def new_iphone(screen, site, tmp_path_factory):
    """Each is a browser of its own, since a hidden tab holds no stream. A script error fails the test."""
    phones = []
    with ExitStack() as stack:

        def make(width=390, height=664, origin=site.url, page_cache=True):
            browser = webkit(screen, tmp_path_factory.mktemp("webkit"), width, height, page_cache)
            phones.append(IPhone(stack.enter_context(browser), origin))
            phones[-1].until(f"innerWidth === {width} && innerHeight === {height}")
            return phones[-1]

        yield make
        assert [fault for phone in phones for fault in phone.take_faults()] == []


@pytest.fixture
def sheet(site):
    with Http(site.url) as client:
        yield Sheet.new(client)
