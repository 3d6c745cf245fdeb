"""The one way in for a write: one transaction, lock, check, write, the book, and a new revision."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.utils import timezone

from scoring.game import Game
from scoring.loading import open_game
from scoring.refusals import Refusal

from .book import Booked, keep_book

RAISE_REVISION = """
    UPDATE scoring_series SET revision = revision + 1, changed_at = %s
    WHERE id = (SELECT series_id FROM scoring_sheet WHERE scoring_key = %s)"""


@contextmanager
def writing(key: str) -> Iterator[Game]:
    """Yield the game as it is once the lock is held. A refusal undoes everything, the revision too."""
    with transaction.atomic():
        # Raising the revision is also what takes the lock.
        with connection.cursor() as cursor:
            cursor.execute(RAISE_REVISION, [connection.ops.adapt_datetimefield_value(timezone.now()), key])
        game = open_game(key)
        if not game.can_score:
            raise Refusal("read-only")
        before = Booked.of(game.sheet)
        yield game
        if game.sheet.pk and not transaction.get_rollback():
            keep_book(game, before)


def nothing_to_write() -> None:
    """The write was done before: leave the revision alone, so that no phone is woken."""
    transaction.set_rollback(True)
