"""Stocking a database through the models, where the routes would take minutes. `stock.stock` runs it."""

import json
import sys
from datetime import UTC, datetime, timedelta
from random import Random

import django

from .stock import HANDS, TARGET, random_entry

django.setup()

from django.db import connection  # noqa: E402
from django.db.models import F  # noqa: E402

from scoring.common import limits  # noqa: E402
from scoring.models import Hand, Match, Series, Sheet, Tap  # noqa: E402
from scoring.sheets.actions.rebuild import rebuild_outdated  # noqa: E402

random = Random(2026)


def _ready(sheets):
    rebuild_outdated()
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE" if connection.vendor == "postgresql" else "PRAGMA wal_checkpoint(TRUNCATE)")
    return [f"/s/{sheet.scoring_key}/" for sheet in sheets]


def _with_hands(sheets, hands):
    sheets = Sheet.objects.bulk_create(sheets)
    entries = [json.dumps(random_entry(random)) for _ in range(min(len(sheets) * hands, 5000))]
    Hand.objects.bulk_create(
        Hand(sheet=sheet, serial=serial, position=serial, entry=random.choice(entries), house_rules="plain")
        for sheet in sheets
        for serial in range(1, hands + 1)
    )
    return sheets


def sheets(count):
    """Games that are still on, each alone in its series."""
    batch = Series.objects.bulk_create(Series() for _ in range(count))
    games = [
        Sheet(series=each, players=[f"Anna {each.pk}", f"Beto {each.pk}"], target=TARGET) for each in batch
    ]
    return _ready(_with_hands(games, HANDS))


def series(games, still_on):
    """A game a day among eight players. Returns the last ones, which are still on, each at its own table."""
    one, players, start = Series.objects.create(), [f"Player {n}" for n in range(8)], datetime.now(UTC)

    def game(days_ago, **fields):
        started_at = start - timedelta(days=days_ago)
        return Sheet(series=one, players=random.sample(players, 2), started_at=started_at, **fields)

    _with_hands([game(day, target=11) for day in range(games - still_on, 0, -1)], 6)
    return _ready(_with_hands([game(0, target=TARGET, line=2 + n) for n in range(still_on)], HANDS))


def results(tables):
    """The organiser's result for each match that has none, at a contest's first so many tables."""
    Match.objects.filter(table__lte=tables, points_1=None).update(points_1=11, points_2=F("id") % 10)


def largest_sheets(count):
    """Six long names, and every hand, earlier entry and open question that a sheet may have."""
    one, names = Series.objects.create(), [f"{seat:🂡>{limits.MAX_NAME}}" for seat in range(6)]
    made = [
        Sheet.objects.create(series=one, table="6", players=names, target=TARGET, wide_scoring=True)
        for _ in range(count)
    ]
    entries = [random_entry(random, sides=6) for _ in range(200)]
    for sheet in made:
        Hand.objects.bulk_create(
            Hand(
                sheet=sheet,
                serial=serial,
                position=serial,
                removed=serial > limits.MAX_HANDS,
                entry=json.dumps(random.choice(entries)),
                earlier=json.dumps(random.sample(entries, limits.MAX_EARLIER_ENTRIES)),
                house_rules="plain",
            )
            for serial in range(1, limits.MAX_SERIAL + 1)
        )
        Tap.objects.bulk_create(
            Tap(sheet=sheet, uid=f"{n:064}", serial=1 + n % limits.MAX_HANDS, side=1)
            for n in range(limits.MAX_TAPS)
        )
    return _ready(made)


function, *numbers = sys.argv[1:]
print(json.dumps(globals()[function](*map(int, numbers))))
