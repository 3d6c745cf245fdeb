"""Changing how a sheet is set up. A change never rewrites a game's result unasked."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal
from scoring.models import Sheet
from scoring.sheets.game import Game
from scoring.sheets.queries import open_game

from .lock import rollback, writing
from .names import with_names, within_name_limit


def _clear_stale_called_winner(game: Game) -> None:
    """Once the score has decided a game, an earlier call must not come back when the table plays on."""
    if game.standing.winner and not game.standing.called:
        game.sheet.called_winner = None


def change_sheet(key: str, names: dict[int, str] | None = None, **columns: Any) -> Sheet:
    """Set some of a sheet's columns, and the names of some of its seats."""
    with writing(key, in_a_match=not names and columns.keys() == {"first_dealer"}) as game:
        sheet = game.sheet
        if columns.get("target", 0) > sheet.target:
            _clear_stale_called_winner(game)
        if columns.get("target", sheet.target) != sheet.target:
            sheet.first_target = None
        sheet.players = with_names(sheet, names or {})
        for column, value in columns.items():
            setattr(sheet, column, value)
        with within_name_limit(sheet.series_id) if names else nullcontext():
            sheet.save()
        return sheet


def raise_target(key: str, target: int) -> None:
    """Raise the target, and never lower it: this may have waited on a phone while the table played on."""
    with writing(key) as game:
        if target > game.sheet.target:
            _clear_stale_called_winner(game)
            game.sheet.first_target, game.sheet.target = game.sheet.next_target, target
            game.sheet.save(update_fields=["target", "first_target", "called_winner"])
        else:
            rollback()


def end_game(key: str, winner: int | None, hand_begun: bool = False) -> None:
    """Name the winner now, or take that back."""
    with writing(key) as game:
        if winner and game.standing.winner and not game.standing.called:
            raise Refusal("game-over", _("The game has been won meanwhile: there is no need to end it."))
        game.sheet.called_winner, game.sheet.hand_begun = winner, bool(winner) and hand_begun
        game.sheet.save(update_fields=["called_winner", "hand_begun"])


class OtherResult(Refusal):
    def __init__(self, would_be: Game, agreed: str) -> None:
        """`agreed` is the value of the field that allows this change."""
        super().__init__("other-result")
        self.would_be, self.agreed = would_be, agreed


def _outcome(game: Game) -> str:
    """The winner by the score and the hands that count, as "2:5". Naming a winner needs no confirming."""
    standing = game.standing
    return f"{0 if standing.called else standing.winner or 0}:{standing.counted}"


@contextmanager
def confirming_result(key: str, agreed: str | None) -> Iterator[None]:
    """Undo the changes made inside, if they bring another outcome than the one that the table has agreed to.

    With `agreed` None, the caller cannot be asked, and the changes stand.
    """
    with transaction.atomic():
        if agreed is None:
            yield
            return
        before = _outcome(open_game(key))
        yield
        game = open_game(key)
        if (after := _outcome(game)) not in (before, agreed):
            raise OtherResult(game, after)
