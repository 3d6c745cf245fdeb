"""Turning a refused hand into messages beside its fields, or into a question with its answers."""

from typing import Any

from scoring.common.refusals import Errors, Refusal
from scoring.sheets.actions.corrections import HandInQuestion
from scoring.sheets.actions.submission import BEFORE, CLASH_ANSWERS, Clash
from scoring.sheets.forms.hand import FORM
from scoring.sheets.game import Game
from scoring.sheets.two_scorers.likeness import alike

from .differences import differences


def errors_of(refusal: Refusal) -> Errors:
    """Empty for a refusal that is shown as a question."""
    is_question = refusal.cause in ("taken", "stale", "not-next")
    return {} if is_question else refusal.errors or {FORM: [refusal.message]}


def question_of(refusal: Refusal, game: Game) -> dict[str, Any] | None:
    if isinstance(refusal, HandInQuestion):
        rival = refusal.rival
        return {
            "kind": refusal.cause,
            "number": game.number_of(rival),
            "removed": rival.removed,
            "differences": differences(rival.now, refusal.mine, game.names),
            "alike": alike(rival.now, refusal.mine),
            "answers": {answer: str(Clash.about(rival, answer)) for answer in (*CLASH_ANSWERS, BEFORE)},
            "can_be_next": refusal.cause == "taken"
            and ([rival] != game.hands[-1:] or not game.standing.winner),
            "can_be_before": refusal.cause == "taken" and not refusal.echo,
        }
    if refusal.cause == "not-next":
        return {"kind": refusal.cause, "answers": {"next": str(Clash("next", game.open_serial - 1, 0))}}
    return None
