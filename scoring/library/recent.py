"""The series that a device remembers. Its cookie holds each one's own key, and its sheet last opened."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q
from django.http import HttpRequest, HttpResponse

from scoring.common import device
from scoring.common.database import snapshot
from scoring.keys import replacement_keys
from scoring.models import Series, Sheet


@dataclass
class RecentSeries:
    series: Series
    is_match: bool
    """Whether it is a contest's match."""
    can_score: bool = False
    last_opened: Sheet | None = None

    @property
    def keys(self) -> list[str]:
        """The keys that the cookie keeps for it."""
        return [each.key(self.can_score) for each in (self.last_opened, self.series) if each]


def _opened_by(keys: Sequence[str]) -> dict[str, Sheet | Series]:
    """The sheets and series that these keys open, each under both of its keys."""
    sheets = Sheet.objects.opened_by(keys).select_related("series")
    series = Series.objects.filter(Q(scoring_key__in=keys) | Q(viewing_key__in=keys)).annotate(
        is_match=Exists(Sheet.objects.filter(series=OuterRef("pk")).exclude(match=None))
    )
    found: list[Sheet | Series] = [*sheets, *series]
    return {key: each for each in found for key in (each.scoring_key, each.viewing_key)}


def _working_keys(keys: Sequence[str], secret: str) -> dict[str, Sheet | Series]:
    """What each key opens, in order. A key that this device has replaced gives way to the new one."""
    found = _opened_by(keys)
    later = {key: replacement_keys(key, secret) for key in keys if key not in found}
    found |= _opened_by([each for chain in later.values() for each in chain])
    return {each: found[each] for key in keys for each in later.get(key, [key]) if each in found}


@snapshot()
def recent_series(request: HttpRequest, *first: str) -> list[RecentSeries]:
    """The device's series, the last opened first. Those of the keys in `first` come before them."""
    by_series: dict[int, RecentSeries] = {}
    for key, opened in _working_keys(
        [*first, *device.recent_keys(request)], device.device_secret(request)
    ).items():
        if isinstance(opened, Sheet):
            recent = by_series.setdefault(
                opened.series_id, RecentSeries(opened.series, bool(opened.match_id))
            )
            recent.last_opened = recent.last_opened or opened
        else:
            recent = by_series.setdefault(opened.pk, RecentSeries(opened, opened.is_match))  # type: ignore[attr-defined]
        recent.can_score |= key == opened.scoring_key
    old_matches = [each for each in by_series.values() if each.is_match][device.RECENT_MATCHES :]
    return [each for each in by_series.values() if each not in old_matches][: device.RECENT_SHEETS]


def remember_all(response: HttpResponse, recent: Sequence[RecentSeries]) -> None:
    device.remember_keys(response, [key for each in recent for key in each.keys])


def remember(request: HttpRequest, response: HttpResponse, *opened: str) -> None:
    """Put these keys' series first among the device's, and drop what no longer opens.

    A sheet's key with its series' own, which is what the cookie keeps, may spare the query.
    """
    keys = device.recent_keys(request)
    if len(opened) == 2 and keys[:2] in ([], list(opened)):
        device.remember_keys(response, keys or opened)
    else:
        remember_all(response, recent_series(request, *opened))


def last_table(request: HttpRequest, recent: Sequence[RecentSeries]) -> dict[str, str]:
    """The last new-game form's fields. Names are read only from a series that the device has a key of."""
    fields = device.last_table(request)
    pk = fields.pop("sheet", "")
    players = None
    if recent and re.fullmatch("[0-9]{1,18}", pk):
        sheets = Sheet.objects.filter(pk=pk, series__in=[each.series.pk for each in recent])
        players = sheets.values_list("players", flat=True).first()
    return fields | {f"player_{seat}": name for seat, name in enumerate(players or (), 1)}
