"""The table that the new-game form starts from: the device's last, under its players' names of today."""

import re
from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse

from scoring import device
from scoring.forms.table import sheet_fields
from scoring.models import Sheet

from .on_device import KeptSeries


def remember_table(response: HttpResponse, sheet: Sheet) -> None:
    device.remember_table(response, sheet_fields(sheet) | {"sheet": str(sheet.pk)})


def last_table(request: HttpRequest, kept: Sequence[KeptSeries]) -> dict[str, str]:
    """Only a series that the device has a key of tells it any names."""
    fields = device.last_table(request)
    pk = fields.pop("sheet", "")
    players = None
    if kept and re.fullmatch("[0-9]{1,18}", pk):
        sheets = Sheet.objects.filter(pk=pk, series__in=[each.series.pk for each in kept])
        players = sheets.values_list("players", flat=True).first()
    return fields | {f"player_{seat}": name for seat, name in enumerate(players or (), 1)}
