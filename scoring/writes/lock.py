"""The one way in for a write: one transaction, lock, check, write, and a new revision."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from scoring.game import Game, open_game
from scoring.models import Series
from scoring.refusals import Refusal


@contextmanager
def writing(key: str) -> Iterator[Game]:
    """Yield the game as it is once the lock is held. A refusal undoes everything, the revision too."""
    with transaction.atomic():
        # Raising the revision is also what takes the lock.
        Series.objects.filter(sheets__scoring_key=key).update(
            revision=F("revision") + 1, changed_at=timezone.now()
        )
        game = open_game(key)
        if not game.can_score:
            raise Refusal("read-only")
        yield game


def nothing_to_write() -> None:
    """The write was done before: leave the revision alone, so that no phone is woken."""
    transaction.set_rollback(True)
