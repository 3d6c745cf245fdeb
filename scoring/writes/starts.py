"""Making a sheet once, however often it is asked for."""

import hashlib
from collections.abc import Callable
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from scoring.engine import Entry
from scoring.models import Sheet, Start
from scoring.queries.games import open_sheet

from .hands import record_hand
from .submission import Submission

# A phone may come back to an unsent game for as long as its cookies last.
REMEMBERED = timedelta(days=365)


def is_first_start(key: str) -> bool:
    """Call it in the transaction that makes what this key opens. A request that races its twin waits here."""
    return Start.objects.get_or_create(digest=hashlib.sha256(key.encode()).hexdigest())[1]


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
