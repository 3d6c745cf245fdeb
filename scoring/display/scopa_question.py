"""The first open question about scopas, with a button for each total that it may have."""

from dataclasses import dataclass
from typing import Self

from scoring.engine import BY_FIELD
from scoring.game import Game
from scoring.two_scorers.scopas import ScopaQuestion, scopa_questions
from scoring.wording.games import SCOPA, GameWords

from .component import Component, isolated

BEYOND = 3
"""How many totals above the likely ones "Another number" offers: every phone may have missed a scopa."""


@dataclass(frozen=True)
class AskScopas(Component):
    template = "scoring/parts/scopa_question.html"

    question: ScopaQuestion | None = None
    scoring_key: str = ""
    name: str = ""
    team: bool = False
    number: int = 0
    has_next: bool = False
    words: GameWords = SCOPA

    @classmethod
    def of(cls, game: Game) -> Self:
        question = next(scopa_questions(game), None) if game.can_correct else None
        if not question:
            return cls()
        number = game.number_of(game.hand(question.serial)) if question.saved else game.next_number
        name = game.names[question.side - 1]
        has_next = number < len(game.hands) or not game.standing.winner
        return cls(question, game.key, isolated(name), " & " in name, number, has_next, game.words)

    def totals(self, question: ScopaQuestion) -> tuple[list[int], list[int]]:
        """The likely ones, and the others."""
        possible = range(min(question.most + BEYOND, BY_FIELD["scopas"].limit) + 1)
        likely = [total for total in possible if question.least <= total <= question.most]
        return likely, [total for total in possible if total not in likely]
