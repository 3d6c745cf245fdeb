"""What the benchmark does through Django itself. `stock.in_django` runs it."""

import json
import sys

import django

from .stock import TARGET, random_entry, seeded

django.setup()

from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402

from scoring import models  # noqa: E402
from tests.support.queries import queries, series  # noqa: E402
from tests.support.sheets import Sheet  # noqa: E402

BATCH = 1000


def add_sheets(count, hands):
    random, paths = seeded(), []
    # With scopas, a long sheet would reach the highest target and end.
    entries = [json.dumps(random_entry(random, hands <= 50)) for _ in range(min(count * hands, 20_000))]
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
                models.Hand(sheet=sheet, serial=serial, entry=random.choice(entries), house_rules="plain")
                for sheet in sheets
                for serial in range(1, hands + 1)
            )
        paths += [f"/s/{sheet.scoring_key}/" for sheet in sheets]
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint(TRUNCATE)")
    return paths


def query_counts():
    client = Client()
    sheets = {
        "1 hand": Sheet.long(client, 1),
        "300 hands": Sheet.long(client, 299),
        "1 game": series(client, 1),
        "30 games": series(client, 30),
    }
    return {name: queries(sheet) for name, sheet in sheets.items()}


function, *arguments = sys.argv[1:]
print(json.dumps({"add_sheets": add_sheets, "query_counts": query_counts}[function](*map(int, arguments))))
