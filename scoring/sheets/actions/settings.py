"""Changing how a sheet is set up. A change never rewrites a game's result unasked."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any, NamedTuple, Self

from django.db import transaction
from django.utils.translation import gettext as _

from scoring.common.refusals import Refusal
from scoring.models import Sheet
from scoring.sheets.game import Game
from scoring.sheets.queries import open_game

from .lock import rollback, writing
from .names import within_name_limit


def _forget_overtaken_call(game: Game) -> None:
    """Once the score has decided a game, an earlier call must not come back when the table plays on."""
    if game.standing.winner and not game.standing.called:
        game.sheet.called_winner = None


def change_sheet(key: str, names: dict[int, str] | None = None, **columns: Any) -> Sheet:
    """Set some of a sheet's columns, and the names of some of its seats."""
    with writing(key, in_a_match=not names and columns.keys() == {"first_dealer"}) as game:
        sheet = game.sheet
        if columns.get("target", 0) > sheet.target:
            _forget_overtaken_call(game)
        sheet.players = [(names or {}).get(seat, name) for seat, name in enumerate(sheet.players, 1)]
        for column, value in columns.items():
            setattr(sheet, column, value)
        with within_name_limit(sheet.series_id) if names else nullcontext():
            sheet.save()
        return sheet


def raise_target(key: str, target: int) -> None:
    """Never lower it: this may have waited on a phone while the table played further."""
    with writing(key) as game:
        if target > game.sheet.target:
            _forget_overtaken_call(game)
            game.sheet.target = target
            game.sheet.save(update_fields=["target", "called_winner"])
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


class Outcome(NamedTuple):
    winner: int | None
    """By the score. Naming a winner is itself an answer."""
    counted: int

    @classmethod
    def of(cls, game: Game) -> Self:
        standing = game.standing
        return cls(None if standing.called else standing.winner, standing.counted)

    def __str__(self) -> str:
        return f"{self.winner or 0}:{self.counted}"


@contextmanager
def asking_first(key: str, agreed: str | None) -> Iterator[None]:
    """Undo the changes made inside, if they bring another outcome than the one that the table has agreed to.

    With `agreed` None, the caller cannot be asked, and the changes stand.
    """
    with transaction.atomic():
        if agreed is None:
            yield
            return
        before = Outcome.of(open_game(key))
        yield
        game = open_game(key)
        if (after := Outcome.of(game)) != before and str(after) != agreed:
            raise OtherResult(game, str(after))
