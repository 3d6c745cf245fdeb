"""Putting a game or a series into the bin, and taking it out again."""

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from scoring.common.limits import KEPT_IN_BIN
from scoring.models import Series, Sheet
from scoring.sheets.actions.lock import writing
from scoring.sheets.actions.names import within_name_limit

from .games import close_if_empty, require_room


def bin_sheet(key: str, whole_series: bool) -> None:
    with writing(key) as game:
        series, now = game.sheet.series_id, timezone.now()
        if whole_series:
            Series.objects.filter(pk=series).update(deleted_at=now)
        else:
            apart = Series.objects.create(deleted_at=now, restores_to_id=series)
            Sheet.objects.filter(pk=game.sheet.pk).update(series=apart)
            close_if_empty(series)


def binned_sheet(key: str) -> Sheet | None:
    """The sheet in the bin whose scoring key this is. A match is in the bin only with its contest."""
    sheets = Sheet.objects.filter(scoring_key=key, match=None).select_related("series__restores_to")
    return sheets.filter(series__deleted_at__gt=timezone.now() - KEPT_IN_BIN).first()


@transaction.atomic
def restore_sheet(sheet: Sheet) -> None:
    """Bring back what went into the bin with this sheet. A game brings its series back too."""
    home = sheet.series.restores_to or sheet.series
    Series.objects.filter(pk=home.pk).update(
        revision=F("revision") + 1, changed_at=timezone.now(), deleted_at=None
    )
    if home != sheet.series:
        require_room(home.sheets.exclude(pk=sheet.pk).count())
        with within_name_limit(home.pk):
            Sheet.objects.filter(series=sheet.series).update(series=home)
        sheet.series.delete()
