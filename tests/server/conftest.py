from contextlib import ExitStack

import pytest

from tests.support.sheets import Http, Sheet


@pytest.fixture
def connect():
    with ExitStack() as stack:
        yield lambda server, **options: stack.enter_context(Http(server.url, **options))


@pytest.fixture
def sheet(server, connect):
    return Sheet.new(connect(server))
