"""Making a sheet once, however often it is asked for."""

import hashlib
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac

from scoring.common.refusals import Refusal
from scoring.engine import Entry
from scoring.models import Creation, Series, Sheet, Start
from scoring.sheets.game import Game
from scoring.sheets.queries import open_sheet
from scoring.sheets.summary import summarise

from .hands import record_hand
from .submission import Submission

# A phone may come back to an unsent game for as long as its cookies last.
REMEMBERED = timedelta(days=365)


def count_creation(client: str) -> None:
    """Refuse a client that has made too many sheets this hour."""
    if not settings.SHEETS_PER_HOUR:
        return
    Creation.objects.filter(at__lt=timezone.now() - timedelta(hours=1)).delete()
    hashed = salted_hmac("client address", client, algorithm="sha256").hexdigest()[:40]
    if Creation.objects.filter(client=hashed).count() >= settings.SHEETS_PER_HOUR:
        raise Refusal("too-many-sheets")
    Creation.objects.create(client=hashed)


def create_sheet(sheet: Sheet, client: str) -> Sheet:
    """Store a new sheet, as the first of its series."""
    with transaction.atomic():
        count_creation(client)
        sheet.series = Series.objects.create()
        summarise(Game(sheet, True, [])).save()
    return sheet


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def note_undone(sheet: Sheet) -> None:
    Start.objects.bulk_create(Start(digest=_digest(f"undone {sheet.key(each)}")) for each in (True, False))


def was_undone(key: str) -> bool:
    return Start.objects.filter(digest=_digest(f"undone {key}")).exists()


def is_first_start(key: str) -> bool:
    """Call it in the transaction that makes what this key opens. A request that races its twin waits here."""
    return Start.objects.get_or_create(digest=_digest(key))[1]


def start_once(key: str, make: Callable[[], Sheet]) -> Sheet:
    """The sheet whose first scoring key this is. Only the first request runs `make`, which must use that key.

    Once the sheet is deleted or its link replaced, the request is refused, like the key itself.
    """
    with transaction.atomic():
        if is_first_start(key) and not Sheet.objects.filter(scoring_key=key).exists():
            return make()
        return open_sheet(key)


@transaction.atomic
def start_from(make: Callable[[], Sheet], so_far: Entry | None, age: timedelta | None) -> Sheet:
    """The sheet and the score that it carries on from: both or neither."""
    sheet = make()
    if so_far:
        record_hand(sheet.scoring_key, Submission(number=1, entry=so_far, age=age))
    return sheet


def forget_old_starts() -> None:
    Start.objects.filter(at__lt=timezone.now() - REMEMBERED).delete()
