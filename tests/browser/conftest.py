import pytest
from playwright.sync_api import sync_playwright

from tests.browser.phone import CHROMIUM, HEADLESS_SHELL, Phone
from tests.support.sheets import Http, Sheet

# Under this name the loopback server is plain http on a home network: no service worker, no clipboard.
HOME_NETWORK = "table.lan"


@pytest.fixture(scope="module")
def browser(request):
    """One for each module: while Playwright's event loop runs, Django refuses to use its database."""
    if not CHROMIUM:
        pytest.skip("Chromium is not installed: put it on the PATH, or set CHROMIUM")
    with sync_playwright() as playwright:
        arguments = [f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server"]
        # Phones have the back/forward cache, which Playwright turns off.
        restoring = getattr(request.module, "BACK_FORWARD_CACHE", False)
        left_out = ["--disable-back-forward-cache"] if restoring else []
        program = CHROMIUM if restoring else HEADLESS_SHELL or CHROMIUM
        yield playwright.chromium.launch(
            executable_path=program, args=arguments, ignore_default_args=left_out
        )


@pytest.fixture
def new_phone(browser, server):
    """A script error or a breach of the content policy on any phone fails its test."""
    phones = []

    def make(where=None, origin=server.url, plain_http=False, **options):
        phones.append(
            Phone(browser, origin.replace("127.0.0.1", HOME_NETWORK) if plain_http else origin, **options)
        )
        return phones[-1].open(where) if where else phones[-1]

    yield make
    for phone in phones:
        phone.context.close()
    assert [fault for phone in phones for fault in phone.faults] == []


@pytest.fixture
def new_sheet(server):
    with Http(server.url) as client:
        yield lambda **fields: Sheet.new(client, **fields)


@pytest.fixture
def sheet(new_sheet):
    return new_sheet()


@pytest.fixture
def phone(new_phone, sheet):
    return new_phone(sheet)
