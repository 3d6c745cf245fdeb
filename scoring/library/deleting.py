"""Deleting a game, a series or a contest: into the bin, out of it, or for good. Each can be posted twice."""

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_POST

from scoring.common import device
from scoring.common.http import see_other
from scoring.common.limits import KEPT_IN_BIN
from scoring.common.links import keyed_url, sheet_path, url
from scoring.common.refusals import Refusal
from scoring.contests.actions import contest as contests
from scoring.contests.queries import contest_to_organise
from scoring.models import Contest, Series, Sheet
from scoring.series.actions.bin import bin_sheet, binned_sheet, restore_sheet
from scoring.sheets.rights import holds, only_this_game, series_to_change

from .bin import empty_bin
from .devices import remember


def _own_binned(request: HttpRequest, key: str) -> Sheet | None:
    sheet = binned_sheet(key)
    if sheet and not holds(request, sheet, sheet.series.restores_to or sheet.series):
        raise only_this_game()
    return sheet


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    try:
        series_to_change(request, key)
        remember(request, key)  # The bin shows only what the library holds.
        bin_sheet(key, whole_series=request.POST.get("series") == "on")
    except Refusal:
        if not _own_binned(request, key):
            raise
    response = see_other(f"{url('home')}?deleted" + ("=series" if request.POST.get("series") == "on" else ""))
    device.remember_place(request, response, "")
    return response


@require_POST
def restore(request: HttpRequest, key: str) -> HttpResponse:
    if sheet := _own_binned(request, key):
        restore_sheet(sheet)
    series_to_change(request, key)
    return see_other(sheet_path(key))


@require_POST
def erase(request: HttpRequest, key: str) -> HttpResponse:
    """If this is cut short, what is left has had its time in the bin, and goes with the next emptying."""
    if sheet := _own_binned(request, key):
        binned = Series.objects.filter(pk=sheet.series_id).exclude(deleted_at=None)
        binned.update(deleted_at=timezone.now() - KEPT_IN_BIN)
        empty_bin()
    elif Sheet.objects.opened_by([key]).exists():
        series_to_change(request, key)
    return see_other(url("my-games"))


@require_POST
def delete_contest(request: HttpRequest, key: str) -> HttpResponse:
    try:
        contest_to_organise(key)
        remember(request, key)
        contests.bin_contest(key)
    except Refusal:
        if not contests.binned_contest(key).exists():
            raise
    return see_other(f"{url('home')}?deleted=contest")


@require_POST
def restore_contest(request: HttpRequest, key: str) -> HttpResponse:
    contests.restore_contest(key)
    return see_other(keyed_url("contest", key))


@require_POST
def erase_contest(request: HttpRequest, key: str) -> HttpResponse:
    if Contest.objects.filter(viewing_key=key).exists():
        contest_to_organise(key)
    if contests.binned_contest(key).update(deleted_at=timezone.now() - KEPT_IN_BIN):
        empty_bin()
    return see_other(url("my-games"))
