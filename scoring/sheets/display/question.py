"""Turning a refused hand into messages beside its fields, or into a question with its answers."""

from typing import Any

from scoring.common.refusals import Errors, Refusal
from scoring.sheets.actions.corrections import HandInQuestion
from scoring.sheets.actions.submission import CLASH_ANSWERS, Clash
from scoring.sheets.forms.hand import FORM
from scoring.sheets.game import Game

from .differences import differences


def errors_of(refusal: Refusal) -> Errors:
    """Empty for a refusal that is shown as a question."""
    return {} if isinstance(refusal, HandInQuestion) else refusal.errors or {FORM: [refusal.message]}


def question_of(refusal: Refusal, game: Game) -> dict[str, Any] | None:
    if not isinstance(refusal, HandInQuestion):
        return None
    theirs = refusal.theirs
    return {
        "number": game.number_of(theirs),
        "removed": theirs.removed,
        "differences": differences(theirs.now, refusal.mine, game.names),
        "answers": {answer: str(Clash.about(theirs, answer)) for answer in CLASH_ANSWERS},
        "both": refusal.both,
    }
