"""The one way in for a write: one transaction, lock, check, write, the summary, and a new revision."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from scoring.game import Game
from scoring.models import Series
from scoring.queries.games import open_game
from scoring.refusals import Refusal
from scoring.series.version import deriving_version

from .summaries import Counted, keep_summary, rebuild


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
        if (
            game.in_series.derived_by != deriving_version()
        ):  # Another version has written here since the start.
            rebuild(game.sheet.series_id)
            game = open_game(key)
        before = Counted.of(game.sheet)
        yield game
        if game.sheet.pk and not transaction.get_rollback():
            keep_summary(game, before)


def nothing_to_write() -> None:
    """The write was done before: leave the revision alone, so that no phone is woken."""
    transaction.set_rollback(True)
