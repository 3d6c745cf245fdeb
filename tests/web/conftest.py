import pytest
from django.test import Client
from django.utils import translation

from tests.support.clock import Clock
from tests.support.sheets import Sheet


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
