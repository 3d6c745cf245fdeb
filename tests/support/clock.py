from datetime import UTC, datetime, timedelta


class Clock:
    """Django's time, which moves only when told."""

    def __init__(self, monkeypatch, now=datetime(2026, 3, 14, 20, tzinfo=UTC)):
        self.now = now
        monkeypatch.setattr("django.utils.timezone.now", lambda: self.now)

    def wait(self, **time):
        self.now += timedelta(**time)
