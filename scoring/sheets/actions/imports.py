"""Storing imported games."""

import time
from collections.abc import Sequence

from django.db import transaction

from scoring.models import Hand, Sheet, Tap
from scoring.sheets.files.json_import import Imported

GAMES_AT_ONCE = 20
PAUSE_SECONDS = 0.03


def store_games(games: Sequence[Imported]) -> None:
    """A few at a time, with pauses: SQLite keeps no queue, so other tables save only while it is free."""
    for start in range(0, len(games), GAMES_AT_ONCE):
        time.sleep(PAUSE_SECONDS if start else 0)
        batch = games[start : start + GAMES_AT_ONCE]
        for game in batch:
            rows: list[Hand | Tap] = [*game.hands, *game.taps]
            for row in rows:
                row.sheet = game.sheet
        with transaction.atomic():
            Sheet.objects.bulk_create(game.sheet for game in batch)
            Hand.objects.bulk_create(hand for game in batch for hand in game.hands)
            Tap.objects.bulk_create(tap for game in batch for tap in game.taps)
