"""The one way in for a write: one transaction, lock, check, write, the summary, and a new revision."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from scoring.game import Game
from scoring.models import Series
from scoring.queries.games import game_of, open_game
from scoring.refusals import Refusal
from scoring.series.summary import COLUMNS, summarise

from .match_rights import not_for_a_table, while_open


@contextmanager
def writing(key: str, *, in_a_match: bool = False) -> Iterator[Game]:
    """Yield the game as it is once the lock is held. A refusal undoes everything, the revision too.

    A contest's match is refused, unless the write is one that a table may make `in_a_match`.
    """
    with transaction.atomic():
        # Raising the revision is also what takes the lock.
        Series.objects.filter(sheets__scoring_key=key).update(
            revision=F("revision") + 1, changed_at=timezone.now()
        )
        game = open_game(key)
        if not game.can_score:
            raise Refusal("read-only")
        if game.in_contest and not in_a_match:
            raise not_for_a_table()
        with while_open(game.in_contest) if game.in_contest else nullcontext():
            yield game
        if game.sheet.pk and not transaction.get_rollback():
            sheet = game.sheet
            sheet.changed_in = game.revision
            summarise(game_of(sheet)).save(update_fields=[*COLUMNS, "changed_in"])


def nothing_to_write() -> None:
    """The write was done before: leave the revision alone, so that no phone is woken."""
    transaction.set_rollback(True)
