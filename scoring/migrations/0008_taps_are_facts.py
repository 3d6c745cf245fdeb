"""A tap stands or is taken back, and a hand keeps the taps that it counted. Open questions stay open."""

import json
from collections import Counter, defaultdict
from itertools import groupby
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

SEEN = ("counted", "doubted", "late-minus")
TAKEN_BACK = ("closed", "settled", "late-minus")


def _other_totals(taps: list[Any], hand: Any) -> list[int]:
    """What one side's taps in one hand had the table asked about, beyond what the new rules ask."""
    if hand:
        count = json.loads(hand.entry).get(f"scopas_{taps[0].side}", 0)
        doubted = sum(tap.state == "doubted" for tap in taps)
        return [max(0, count - doubted)] if doubted else []
    standing = [tap for tap in taps if tap.state == "open"]
    if {tap.twin for tap in standing}.isdisjoint(tap.uid for tap in standing):
        return []
    return [max(Counter(tap.device for tap in standing if tap.twin != tap.uid).values(), default=0)]


def convert(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    sheets, hands, taps = (
        apps.get_model("scoring", name).objects.using(schema_editor.connection.alias)
        for name in ("Sheet", "Hand", "Tap")
    )
    hands.update(position=models.F("serial"))
    taps.filter(state__in=TAKEN_BACK).update(taken_back=True)
    # No table can answer about a match whose round is over, so its winner must not wait for an answer.
    is_past = models.Q(match__round__lt=models.F("match__contest__round")) | models.Q(
        match__contest__ended=True
    )
    closed = set(sheets.filter(is_past).values_list("pk", flat=True))
    doubts: dict[int, list[list[int]]] = defaultdict(list)
    for hand in hands.exclude(other_scopas="[]"):
        doubts[hand.sheet_id] += [[hand.serial, *pair] for pair in json.loads(hand.other_scopas)]
    for sheet in taps.values_list("sheet", flat=True).distinct():
        saved = {hand.serial: hand for hand in hands.filter(sheet=sheet)}
        in_order = taps.filter(sheet=sheet).order_by("serial", "side")
        for (serial, side), group in groupby(in_order, lambda tap: (tap.serial, tap.side)):
            own, hand = list(group), saved.get(serial)
            doubts[sheet] += [[serial, side, total] for total in _other_totals(own, hand)]
            if sheet in closed and hand:
                in_order.filter(serial=serial, side=side).update(taken_back=True)
                continue
            if hand:
                hand.seen = " ".join([*hand.seen.split(), *(tap.uid for tap in own if tap.state in SEEN)])
                hand.save(update_fields=["seen"])
            if len({tap.device for tap in own}) > 1:
                # Two phones would now raise a question where the table was never to be asked.
                in_order.filter(serial=serial, side=side).update(device="")
    for sheet, found in doubts.items():
        if found and sheet not in closed:
            sheets.filter(pk=sheet).update(doubts=found)


class Migration(migrations.Migration):
    dependencies = [("scoring", "0007_derive_on_reading")]

    operations = [
        migrations.AddField(
            "sheet",
            "doubts",
            models.JSONField(
                default=list, help_text="A serial, a side and another total of scopas, to ask about."
            ),
        ),
        migrations.AddField(
            "hand",
            "position",
            models.PositiveIntegerField(default=0, help_text="From 1, counting removed hands."),
            preserve_default=False,
        ),
        migrations.AddField(
            "hand",
            "seen",
            models.TextField(blank=True, help_text="The taps that its entry counted, separated by spaces."),
        ),
        migrations.AddField("receipt", "edition", models.PositiveIntegerField(default=1)),
        migrations.AddField("tap", "taken_back", models.BooleanField(default=False)),
        migrations.RunPython(convert),
    ]
