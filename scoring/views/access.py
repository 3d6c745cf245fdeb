"""What a view begins with: who is asking, with which key, and what they posted."""

from ipaddress import IPv6Address, IPv6Network, ip_address

from django.http import HttpRequest
from django.utils.translation import gettext as _

from scoring.device import device_secret
from scoring.keys import replacement_keys
from scoring.links import key_in, key_under, keyed_url, sheet_path
from scoring.models import Contest, Series, Sheet
from scoring.queries.games import open_sheet
from scoring.refusals import LinkReplaced, Refusal
from scoring.writes.match_rights import not_for_a_table


def from_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def posted(request: HttpRequest) -> dict[str, str]:
    """Of a repeated field the last value counts: a pressed button overrides a hidden field before it."""
    return {name: request.POST.getlist(name)[-1] for name in request.POST}


def client_of(request: HttpRequest) -> str:
    """The client's address. A home gets a whole IPv6 /64, which counts as one."""
    text = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ip_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return text


def own_replacement(request: HttpRequest, key: str) -> str | None:
    """The key that took this one's place, if this very device replaced it, once or several times."""
    later = Sheet.objects.filter(scoring_key__in=replacement_keys(key, device_secret(request)))
    return later.values_list("scoring_key", flat=True).first()


def _way_to_series(request: HttpRequest, key: str) -> Refusal | None:
    later = Series.objects.filter(scoring_key__in=replacement_keys(key, device_secret(request))).first()
    if not later:
        return None
    message = _("You replaced this link on this device. The series is safe, at its new address.")
    return LinkReplaced(message, onward=keyed_url("own-series", later.scoring_key))


def own_contest_replacement(request: HttpRequest, key: str) -> str | None:
    later = Contest.objects.filter(organiser_key__in=replacement_keys(key, device_secret(request)))
    return later.values_list("organiser_key", flat=True).first()


def _way_to_contest(request: HttpRequest, key: str) -> Refusal | None:
    if not (later := own_contest_replacement(request, key)):
        return None
    message = _("You replaced this link on this device. The contest is safe, at its new address.")
    desk = keyed_url("contest", later)
    return LinkReplaced(message, contest=desk, onward=desk if request.method == "GET" else "")


def with_way_on(request: HttpRequest, refusal: Refusal) -> Refusal:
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


def sheet_to_score(key: str, *, in_a_match: bool = False) -> Sheet:
    """The write checks the key again, under its lock. See `writing` for `in_a_match`."""
    sheet = open_sheet(key)
    if sheet.scoring_key != key:
        raise Refusal("read-only")
    if sheet.match_id and not in_a_match:
        raise not_for_a_table()
    return sheet
