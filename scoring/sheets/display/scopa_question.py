"""The first open question about scopas, with a button for each total that it may have."""

from typing import NamedTuple

from scoring.engine import BY_FIELD
from scoring.sheets.game import Game
from scoring.sheets.two_scorers.scopas import ScopaQuestion, scopa_questions

BEYOND = 3
"""How many totals above the likely ones "Another number" offers: every phone may have missed a scopa."""


class AskScopas(NamedTuple):
    question: ScopaQuestion
    number: int
    """Of the hand."""
    likely: list[int]
    others: list[int]


def ask_scopas(game: Game) -> AskScopas | None:
    if not (game.can_correct and (question := next(scopa_questions(game), None))):
        return None
    number = game.number_of(game.hand(question.serial)) if question.saved else game.next_number
    possible = range(min(question.most + BEYOND, BY_FIELD["scopas"].limit) + 1)
    likely = [total for total in possible if question.least <= total <= question.most]
    return AskScopas(question, number, likely, [total for total in possible if total not in likely])
