"""Writing to a device's library, and keeping its cookie."""

from collections.abc import Callable, Sequence
from datetime import timedelta

from django.db import DatabaseError, transaction
from django.db.models import Case, Count, Q, QuerySet, When
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from scoring.common import device
from scoring.models import KEY_STILL_WORKS, Contest, Library, Opened, Series, Sheet

MOST_LINKS = 2000
"""In one library."""
MOST_HOLDERS = 1000
"""Of one link, or anybody with a viewing link could fill the database."""
JUST_OPENED = timedelta(hours=1)
WAITING: tuple[device.KeyCookie, ...] = ("sheets", "contests")


def held_series(request: HttpRequest) -> QuerySet[Series]:
    """The series whose own link this device holds."""
    keys = Opened.objects.filter(library=device.library_id(request)).values("key")
    return Series.objects.filter(scoring_key__in=keys, deleted_at=None)


def _row_of_sheet(sheet: Sheet, key: str, held: set[str]) -> Opened:
    """A game's link is filed under its series, if the device holds that with as much right."""
    series, can_score = sheet.series, key == sheet.scoring_key
    if not sheet.match_id and series.scoring_key in held:
        return Opened(key=series.scoring_key, can_score=True, series=series, last_key=key)
    if not sheet.match_id and (series.key(can_score) in held or sheet.is_wide(can_score)):
        return Opened(key=series.key(can_score), can_score=can_score, series=series, last_key=key)
    return Opened(key=key, can_score=can_score, sheet=sheet)


def _rows_of(keys: Sequence[str], held: set[str]) -> dict[str, Opened]:
    """The row for each key that opens something."""
    rows, wanted = {}, set(keys)
    own = Q(scoring_key__in=keys) | Q(viewing_key__in=keys)
    for series in Series.objects.filter(own, deleted_at=None):
        for key in wanted & {series.scoring_key, series.viewing_key}:
            rows[key] = Opened(key=key, can_score=key == series.scoring_key, series=series)
    # A match's series is only a lock: its sheet stands for it.
    for sheet in Sheet.objects.filter(series__in=[row.series for row in rows.values()]).exclude(match=None):
        for can_score in (True, False):
            if (key := sheet.series.key(can_score)) in rows:
                rows[key] = Opened(key=sheet.key(can_score), can_score=can_score, sheet=sheet)
    for sheet in Sheet.objects.opened_by(keys).select_related("series"):
        for key in wanted & {sheet.scoring_key, sheet.viewing_key}:
            rows[key] = _row_of_sheet(sheet, key, held | wanted)
    for contest in Contest.objects.filter(
        Q(organiser_key__in=keys) | Q(viewing_key__in=keys), deleted_at=None
    ):
        for key in wanted & {contest.organiser_key, contest.viewing_key}:
            rows[key] = Opened(key=key, can_score=key == contest.organiser_key, contest=contest)
    return rows


def _trim(library: str) -> None:
    """Replaced links go first, then single games and viewing links, and the device's own links last."""
    worth = Case(
        When(KEY_STILL_WORKS & Q(can_score=True, sheet=None), then=2),
        When(KEY_STILL_WORKS, then=1),
        default=0,
    )
    rows = Opened.objects.filter(library=library)
    if rows.count() > MOST_LINKS:
        rows.filter(pk__in=rows.order_by(worth.desc(), "-opened_at")[MOST_LINKS:]).delete()


@transaction.atomic
def store(library: str, keys: Sequence[str]) -> set[str]:
    """Put these keys first in a library, in their order. Returns those that open something."""
    known = dict(Opened.objects.filter(library=library).values_list("key", "last_key"))
    found, now = _rows_of(keys, set(known)), timezone.now()
    rows: dict[str, Opened] = {}
    for place, row in enumerate(found[key] for key in keys if key in found):
        row.library_id, row.opened_at = library, now - timedelta(microseconds=place)
        first = rows.setdefault(row.key, row)
        first.last_key = first.last_key or row.last_key
    holders = Opened.objects.filter(key__in=rows.keys() - known).values("key").annotate(count=Count("pk"))
    for crowded in holders.filter(count__gte=MOST_HOLDERS):
        del rows[crowded["key"]]
    for row in rows.values():
        row.last_key = row.last_key or known.get(row.key, "")
    if rows:
        Library.objects.bulk_create([Library(device=library)], ignore_conflicts=True)
        Opened.objects.bulk_create(
            rows.values(),
            update_conflicts=True,
            unique_fields=["key", "library"],
            update_fields=["opened_at", "last_key"],
        )
        _trim(library)
    return set(found)


def binned_links(library: str) -> QuerySet[Opened]:
    """The own links of a library's deleted series and contests."""
    deleted = Q(series__deleted_at__isnull=False) | Q(contest__deleted_at__isnull=False)
    return Opened.objects.current().filter(deleted, library=library, can_score=True)


@transaction.atomic
def copy_library(source: str, target: str) -> None:
    """With its bin."""
    Library.objects.get_or_create(device=target)
    binned = binned_links(source).values("key", "can_score", "series_id", "contest_id")
    Opened.objects.bulk_create((Opened(library_id=target, **row) for row in binned), ignore_conflicts=True)
    links = Opened.objects.live().filter(library=source).order_by("-opened_at")
    store(target, list(links.values_list("key", flat=True)))


def _is_first(library: str, keys: Sequence[str]) -> bool:
    """Opening the same page again writes nothing."""
    rows = Opened.objects.filter(library=library, opened_at__gt=timezone.now() - JUST_OPENED)
    return set(keys) <= set(rows.order_by("-opened_at").values_list("key", "last_key").first() or ())


def remember(request: HttpRequest, *keys: str) -> None:
    """Put these keys first in the device's library, and renew its cookie. Never call it in a snapshot.

    Keys wait in a cookie until the device returns one, or while the database takes no write. Formats 1 to 4
    left theirs in the same cookies. A key that opens nothing stays there: it may be another Marquoir's.
    """
    waiting = {kind: device.recent_keys(request, kind) for kind in WAITING}
    library, unstored = device.library_id(request), [*keys, *waiting["sheets"], *waiting["contests"]]
    stored: set[str] | None = None
    if not request.COOKIES.keys().isdisjoint(["library", *WAITING]):
        try:
            stored = (
                set(unstored) if not unstored or _is_first(library, unstored) else store(library, unstored)
            )
        except DatabaseError:
            stored = None
    if stored is None:
        waiting["sheets"][:0] = keys
    request.META["marquoir.waiting"] = {
        kind: [key for key in waiting[kind] if key not in (stored or ())] for kind in WAITING
    }


def cookies(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """The middleware that writes the cookies which `remember` has asked for."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if waiting := request.META.get("marquoir.waiting"):
            # Browsers shorten it to the longest that they allow.
            device.set_cookie(response, "library", device.library_cookie(request), age=10 * device.YEAR)
            for kind, keys in waiting.items():
                if keys and keys != device.recent_keys(request, kind):
                    device.remember_keys(response, keys, kind)
                elif not keys and kind in request.COOKIES:
                    response.delete_cookie(kind, samesite="Lax")
        return response

    return middleware
