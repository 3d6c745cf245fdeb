"""Leading a device from a replaced link to the new one, if it holds that too."""

from collections.abc import Iterable

from django.http import HttpRequest

from scoring.common.device import library_id
from scoring.models import Library, Opened

from .devices import remember, store
from .recent import links_of


def hand_over(request: HttpRequest, old: Iterable[Opened], *new: str) -> None:
    """Keep the links that this device is replacing, and their successors.

    Call it in the transaction that replaces them: if the answer is lost, the library is the only way back.
    """
    library = Library.objects.get_or_create(device=library_id(request))[0]
    rows = list(old)
    for row in rows:
        row.library, row.can_score = library, True
    Opened.objects.bulk_create(rows, ignore_conflicts=True)
    store(library.pk, new)
    remember(request)


def successor(request: HttpRequest, key: str | None) -> str:
    """The scoring key that has taken this one's place, if the device holds its series or contest."""
    old = Opened.objects.filter(key=key, can_score=True).first() if key else None
    if not old:
        return ""
    own = links_of(library_id(request)).filter(can_score=True, sheet=None)
    new = own.filter(
        series=old.sheet.series_id if old.sheet else old.series_id, contest=old.contest_id
    ).first()
    return "" if not new else old.sheet.scoring_key if old.sheet else new.key
