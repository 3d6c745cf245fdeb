"""A change of settings never rewrites a game's result unasked."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, Self

from django.db import transaction

from scoring.game import Game
from scoring.queries.games import open_game
from scoring.refusals import Refusal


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
