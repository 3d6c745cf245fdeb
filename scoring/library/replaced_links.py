"""Leading the device that replaced a link to the new one."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from scoring.common.device import device_secret
from scoring.common.links import key_in, key_under, keyed_url, sheet_path
from scoring.common.refusals import LinkReplaced, Refusal
from scoring.contests.views.pages import own_contest_replacement
from scoring.keys import replacement_keys
from scoring.models import Series
from scoring.series.views.links import own_replacement


def _way_to_series(request: HttpRequest, key: str) -> Refusal | None:
    later = Series.objects.filter(scoring_key__in=replacement_keys(key, device_secret(request))).first()
    if not later:
        return None
    message = _("You replaced this link on this device. The series is safe, at its new address.")
    return LinkReplaced(message, onward=keyed_url("own-series", later.scoring_key))


def _way_to_contest(request: HttpRequest, key: str) -> Refusal | None:
    if not (later := own_contest_replacement(request, key)):
        return None
    message = _("You replaced this link on this device. The contest is safe, at its new address.")
    desk = keyed_url("contest", later)
    return LinkReplaced(message, contest=desk, onward=desk if request.method == "GET" else "")


def with_new_address(request: HttpRequest, refusal: Refusal) -> Refusal:
    """An old link is refused on every route. The device that replaced it is also told the new one."""
    if refusal.cause == "no-sheet" and (key := key_under("own-series", request.path)):
        return _way_to_series(request, key) or refusal
    if refusal.cause == "no-sheet" and (key := key_under("contest", request.path)):
        return _way_to_contest(request, key) or refusal
    key = key_in(request.path)
    if refusal.cause != "no-sheet" or not key or not (new := own_replacement(request, key)):
        return refusal
    message = _("You replaced this link on this device. The sheet is safe, at its new address.")
    # A posted form does not lead on by itself: its reader must see that it was not saved.
    onward = request.get_full_path().replace(key, new, 1) if request.method == "GET" else ""
    return LinkReplaced(message, sheet=sheet_path(new), onward=onward)
