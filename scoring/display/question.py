"""Turning a refused hand into messages beside its fields, or into a question with its answers."""

from typing import Any

from scoring.forms.hand import FORM
from scoring.game import Game
from scoring.refusals import Refusal
from scoring.two_scorers.likeness import alike
from scoring.wording.problems import describe
from scoring.writes.submission import BEFORE, CLASH_ANSWERS, Clash

from .differences import differences


def errors_of(refusal: Refusal, game: Game) -> dict[str, list[str]]:
    if "problems" in refusal.details:
        return describe(refusal.details["problems"], game.names, game.words)
    if refusal.cause in ("taken", "stale", "not-next"):
        return {}
    errors: dict[str, list[str]] = refusal.details.get("errors", {FORM: [refusal.message]})
    return errors


def question_of(refusal: Refusal, game: Game) -> dict[str, Any] | None:
    details = refusal.details
    if rival := details.get("rival"):
        return {
            "kind": refusal.cause,
            "number": game.number_of(rival),
            "removed": rival.removed,
            "differences": differences(rival.now, details["mine"], game.names),
            "alike": alike(rival.now, details["mine"]),
            "answers": {answer: str(Clash.about(rival, answer)) for answer in (*CLASH_ANSWERS, BEFORE)},
            "can_be_next": refusal.cause == "taken"
            and ([rival] != game.hands[-1:] or not game.standing.winner),
            "can_be_before": refusal.cause == "taken" and "echo" not in details,
        }
    if refusal.cause == "not-next":
        return {"kind": refusal.cause, "answers": {"next": str(Clash("next", game.open_serial - 1, 0))}}
    return None
