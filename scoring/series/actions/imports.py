"""Storing an imported series."""

from collections.abc import Sequence

from django.db import transaction

from scoring.models import Hand, Series, Sheet, Tap
from scoring.sheets.actions.starts import count_creation
from scoring.sheets.files.json_import import Imported

GAMES_AT_ONCE = 50


def store_series(title: str, games: Sequence[Imported], client: str) -> None:
    """A few games at a time, since on SQLite other tables wait. Nobody has their keys until the end."""
    with transaction.atomic():
        count_creation(client)
        series = Series.objects.create(title=title)
    try:
        for start in range(0, len(games), GAMES_AT_ONCE):
            _store(series, games[start : start + GAMES_AT_ONCE])
    except Exception:
        series.delete()
        raise


def _store(series: Series, games: Sequence[Imported]) -> None:
    for game in games:
        game.sheet.series = series
        rows: list[Hand | Tap] = [*game.hands, *game.taps]
        for row in rows:
            row.sheet = game.sheet
    with transaction.atomic():
        Sheet.objects.bulk_create(game.sheet for game in games)
        Hand.objects.bulk_create(hand for game in games for hand in game.hands)
        Tap.objects.bulk_create(tap for game in games for tap in game.taps)
