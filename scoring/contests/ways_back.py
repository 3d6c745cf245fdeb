"""From a match's sheet back to its contest, and on from a sheet whose round was undone."""

from django.db.models import Q
from django.http import HttpRequest

from scoring.common import device
from scoring.models import Contest, Opened, UndoneSheet


def held_key(request: HttpRequest, contest: int, can_score: bool) -> str:
    """The contest's key, if this device has opened one. A viewing sheet never leads to the desk."""
    found = Contest.objects.filter(pk=contest).first()
    keys = [found.organiser_key, found.viewing_key] if found else []
    stored = Opened.objects.filter(library=device.library_id(request), key__in=keys)
    held = {*stored.values_list("key", flat=True), *device.recent_keys(request)}
    if not found or held.isdisjoint(keys):
        return ""
    return found.organiser_key if can_score and found.organiser_key in held else found.viewing_key


def undone_sheet(key: str) -> UndoneSheet | None:
    found = UndoneSheet.objects.filter(Q(scoring_key=key) | Q(viewing_key=key), contest__deleted_at=None)
    return found.select_related("contest").first()
