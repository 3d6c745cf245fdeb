"""Storing an imported series. On SQLite every other save waits meanwhile, so all else is done before."""

from collections.abc import Iterable

from django.db import transaction

from scoring.models import Hand, Series, Sheet, Tap
from scoring.queries.inserts import PreparedRows

from .sheets import count_creation


class NewSeries:
    """A series that is checked and summarised, but not yet stored."""

    def __init__(self, series: Series, games: Iterable[tuple[Sheet, list[Hand], list[Tap]]]) -> None:
        self.series = series
        self.keys: list[str] = []
        self.sheets = PreparedRows(Sheet, "series_id")
        self.hands, self.taps = PreparedRows(Hand, "sheet_id"), PreparedRows(Tap, "sheet_id")
        for sheet, hands, taps in games:
            self.sheets.add(0, [sheet])
            self.hands.add(len(self.keys), hands)
            self.taps.add(len(self.keys), taps)
            self.keys.append(sheet.scoring_key)

    def store(self, client: str) -> str:
        """Whole or not at all. Returns the scoring key of its last game."""
        with transaction.atomic():
            count_creation(client)
            self.series.save()
            self.sheets.insert([self.series.pk])
            by_key = dict(self.series.sheets.values_list("scoring_key", "pk"))
            ids = [by_key[key] for key in self.keys]
            for rows in (self.hands, self.taps):
                rows.insert(ids)
        return self.keys[-1]
