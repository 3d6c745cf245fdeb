"""Turning a refused hand into messages beside its fields, or into a question with its answers."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from scoring.forms.hand import FORM
from scoring.forms.problems import describe
from scoring.game import Game
from scoring.refusals import Refusal
from scoring.writes.submission import CLASH_ANSWERS, Clash

from .history import HandPoints


def errors_of(refusal: Refusal, game: Game) -> dict[str, list[str]]:
    if "problems" in refusal.details:
        return describe(refusal.details["problems"], game.names)
    if refusal.cause in ("taken", "stale", "unseen-scopas", "not-next"):
        return {}
    errors: dict[str, list[str]] = refusal.details.get("errors", {FORM: [refusal.message]})
    return errors


def question_of(refusal: Refusal, game: Game, posted: Mapping[str, str]) -> dict[str, Any] | None:
    details = refusal.details
    if rival := details.get("rival"):
        return {
            "kind": refusal.cause,
            "number": game.number_of(rival),
            "theirs": None if rival.removed else HandPoints(game.names, rival.now),
            "mine": HandPoints(game.names, details["mine"]),
            "answers": {answer: str(Clash.about(rival, answer)) for answer in CLASH_ANSWERS},
            "shares_scopas": any(map(min, rival.now.entry.scopas, details["mine"].entry.scopas)),
            "can_be_next": refusal.cause == "taken" and not game.standing.winner,
        }
    if unseen := details.get("unseen"):
        ids = [tap.uid for tap in unseen]
        return {
            "kind": refusal.cause,
            "unseen": [
                (game.names[side - 1], count) for side, count in Counter(tap.side for tap in unseen).items()
            ],
            "mine": HandPoints(game.names, details["mine"]),
            # An answer carries the earlier ones along, should still more taps have come in since.
            "add": " ".join([*posted.get("add_taps", "").split(), *ids]),
            "skip": " ".join([*posted.get("skip_taps", "").split(), *ids]),
        }
    if refusal.cause == "not-next":
        return {"kind": refusal.cause, "answers": {"next": str(Clash("next", game.open_serial - 1, 0))}}
    return None
