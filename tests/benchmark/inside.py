"""What the benchmark does through Django itself. `stock.in_django` runs it."""

import json
import sys
import time
from datetime import UTC, datetime, timedelta
from itertools import cycle

import django

from .stock import TARGET, random_entry, seeded

django.setup()

from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402

from scoring import limits, models  # noqa: E402
from scoring.writes.summaries import rebuild_outdated  # noqa: E402
from tests.support.queries import queries, series  # noqa: E402
from tests.support.sheets import Sheet  # noqa: E402

BATCH = 1000
START = datetime(2020, 1, 1, tzinfo=UTC)
PLAYERS = [f"Player {letter}" for letter in "ABCDEFGH"]


def add_sheets(count, hands):
    random, paths = seeded(), []
    # With scopas, a long sheet would reach the highest target and end.
    different = range(min(count * hands, 20_000))
    entries = cycle([json.dumps(random_entry(random, hands <= 50)) for _ in different])
    for start in range(0, count, BATCH):
        with transaction.atomic():
            batch = models.Series.objects.bulk_create(
                models.Series() for _ in range(min(BATCH, count - start))
            )
            sheets = models.Sheet.objects.bulk_create(
                models.Sheet(series=each, players=[f"Anna {each.pk}", f"Beto {each.pk}"], target=TARGET)
                for each in batch
            )
            models.Hand.objects.bulk_create(
                models.Hand(sheet=sheet, serial=serial, entry=next(entries), house_rules="plain")
                for sheet in sheets
                for serial in range(1, hands + 1)
            )
        paths += [f"/s/{sheet.scoring_key}/" for sheet in sheets]
    rebuild_outdated()
    settle()
    return paths


def settle():
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint(TRUNCATE)")


def add_series(count, games, open_games):
    """Series of games to 11 among eight players. The last `open_games` have 3 hands, and a line each."""
    random, found = seeded(), []
    entries = [json.dumps(random_entry(random, scopas=False)) for _ in range(2000)]
    for _ in range(count):
        series = models.Series.objects.create()
        lines = [1] * (games - open_games) + [*range(2, open_games + 2)]
        sheets = models.Sheet.objects.bulk_create(
            models.Sheet(
                series=series,
                players=random.sample(PLAYERS, 2),
                target=11 if line == 1 else TARGET,
                line=line,
                started_at=START + timedelta(days=day),
            )
            for day, line in enumerate(lines)
        )
        models.Hand.objects.bulk_create(
            models.Hand(sheet=sheet, serial=serial, entry=random.choice(entries), house_rules="plain")
            for sheet in sheets
            for serial in range(1, 7 if sheet.line == 1 else 4)
        )
        rebuild_outdated()
        found.append([f"/s/{sheet.scoring_key}/" for sheet in sheets[-open_games:]])
    settle()
    return found


def add_largest_sheets(count):
    random, series = seeded(), models.Series.objects.create()
    paths = [_add_largest_sheet(random, series) for _ in range(count)]
    rebuild_outdated()
    return paths


def _add_largest_sheet(random, series):
    """Six long names, and every hand, earlier entry and open question that a sheet may have."""
    entries = [random_entry(random, scopas=False, sides=6) for _ in range(200)]
    names = [f"{seat:🂡>{limits.MAX_NAME}}" for seat in range(6)]
    sheet = models.Sheet.objects.create(series=series, table="6", players=names, target=TARGET)
    models.Hand.objects.bulk_create(
        models.Hand(
            sheet=sheet,
            serial=serial,
            removed=serial > limits.MAX_HANDS,
            entry=json.dumps(random.choice(entries)),
            earlier=json.dumps(random.sample(entries, limits.MAX_EARLIER_ENTRIES)),
            house_rules="plain",
        )
        for serial in range(1, limits.MAX_SERIAL + 1)
    )
    models.Tap.objects.bulk_create(
        models.Tap(sheet=sheet, uid=f"{n:064}", serial=1 + n % limits.MAX_HANDS, side=1, state="late")
        for n in range(limits.MAX_PENDING_TAPS)
    )
    return f"/s/{sheet.scoring_key}/"


def query_counts():
    client = Client()
    sheets = {
        "1 hand": Sheet.long(client, 1),
        "300 hands": Sheet.long(client, 299),
        "1 game": series(client, 1),
        "30 games": series(client, 30),
    }
    time.sleep(1)  # A save in the same second as the last one leaves its series' row alone.
    return {name: queries(sheet) for name, sheet in sheets.items()}


function, *arguments = sys.argv[1:]
print(json.dumps(globals()[function](*map(int, arguments))))
