from contextlib import ExitStack

import pytest

from tests.support.sheets import Http, Sheet


class Phone(Http):
    """Sends a post again after a 503, as a phone does: in a race, a slow machine may run into a timeout."""

    def post(self, *arguments, **options):
        for _ in range(10):
            if (response := super().post(*arguments, **options)).status_code != 503:
                break
        return response


@pytest.fixture
def phone():
    with ExitStack() as stack:
        yield lambda server, **options: stack.enter_context(Phone(server.url, **options))


@pytest.fixture
def connect():
    with ExitStack() as stack:
        yield lambda server, **options: stack.enter_context(Http(server.url, **options))


@pytest.fixture
def sheet(server, connect):
    return Sheet.new(connect(server))
