"""Leading the device that replaced a link to the new one."""

from django.http import HttpRequest
from django.utils.translation import gettext as _

from scoring.common.device import own_replacement
from scoring.common.links import key_in, key_under, keyed_url, sheet_path
from scoring.common.refusals import LinkReplaced, Refusal
from scoring.models import Contest, Series, Sheet


def with_new_address(request: HttpRequest, refusal: Refusal) -> Refusal:
    """An old link is refused on every route. The device that replaced it is also told the new one."""
    if refusal.cause != "no-sheet":
        return refusal
    # A posted form does not lead on by itself: its reader must see that it was not saved.
    leads_on = request.method == "GET"
    if (key := key_in(request.path)) and (new := own_replacement(request, key, Sheet.objects)):
        message = _("You replaced this link on this device. The sheet is safe, at its new address.")
        onward = request.get_full_path().replace(key, new, 1) if leads_on else ""
        return LinkReplaced(message, sheet=sheet_path(new), onward=onward)
    key = key_under("own-series", request.path)
    if key and (new := own_replacement(request, key, Series.objects)):
        message = _("You replaced this link on this device. The series is safe, at its new address.")
        return LinkReplaced(message, onward=keyed_url("own-series", new))
    key = key_under("contest", request.path)
    if key and (new := own_replacement(request, key, Contest.objects, "organiser_key")):
        message = _("You replaced this link on this device. The contest is safe, at its new address.")
        desk = keyed_url("contest", new)
        return LinkReplaced(message, contest=desk, onward=desk if leads_on else "")
    return refusal
