"""Replacing a series' links, and deleting its games."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scoring.common import device
from scoring.common.http import posted, see_other
from scoring.common.links import keyed_url, url
from scoring.common.refusals import Refusal
from scoring.joins import remember
from scoring.keys import new_key
from scoring.models import Sheet
from scoring.series.actions.games import delete_sheet, replace_scoring_links, replace_viewing_links
from scoring.series.forms import LinkForm
from scoring.sheets.actions.lock import not_for_a_table


@require_POST
def replace_link(request: HttpRequest, key: str) -> HttpResponse:
    if Sheet.objects.filter(scoring_key=key, match__isnull=False).exists():
        raise not_for_a_table()
    if LinkForm(posted(request)).accepted()["link"] == "viewing":
        replace_viewing_links(key)
        return see_other(f"{keyed_url('share', key)}?replaced=viewing")
    try:
        new = replace_scoring_links(key, device.device_secret(request) or new_key())
    except Refusal:
        # The same post again, because its answer was lost.
        if not (new := device.own_replacement(request, key, Sheet.objects)):
            raise
    response = see_other(f"{keyed_url('share', new)}?replaced=scoring")
    remember(request, response, new)
    return response


def _is_deleted(uid: str) -> bool:
    """A key cannot tell a deleted sheet from a replaced link, but the sheet's id can."""
    try:
        return not Sheet.objects.filter(uid=UUID(uid)).exists()
    except ValueError:
        return False


@require_POST
def delete(request: HttpRequest, key: str) -> HttpResponse:
    left = None
    try:
        left = delete_sheet(key, whole_series=request.POST.get("series") == "on")
    except Refusal as refusal:
        # The same post again, after a double tap or a lost answer.
        if refusal.cause != "no-sheet" or not _is_deleted(request.POST.get("sheet", "")):
            raise
    response = see_other(f"{url('home')}?deleted")
    remember(request, response, *([left.scoring_key] if left else []))
    device.remember_place(request, response, "")
    return response
