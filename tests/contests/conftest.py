from types import SimpleNamespace

import pytest
from django.core.cache.backends import base, locmem


@pytest.fixture(autouse=True)
def cache_clock(monkeypatch):
    """Polls share a reading for a second, which passes only when a test says so."""
    clock = SimpleNamespace(now=0, time=lambda: clock.now)
    for module in (base, locmem):
        monkeypatch.setattr(module, "time", clock)
    return clock
