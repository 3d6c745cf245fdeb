"""What is shown of a hand that was posted and not saved: its preview, or why it was refused."""

from collections.abc import Mapping
from typing import Any

from scoring.engine import HouseRules
from scoring.forms.hand import read_entry
from scoring.forms.reader import Reader
from scoring.game import Game
from scoring.refusals import Refusal
from scoring.writes.corrections import checked_as_new

from .history import HandPoints
from .question import errors_of, question_of
from .script_words import ScriptWords
from .sheet import form_parts


def _kept(
    game: Game, rules: HouseRules, data: Mapping[str, str], errors: Mapping[str, list[str]]
) -> dict[str, Any]:
    """The form with its entry still in it. Its rules may not be the sheet's, so it gets every message."""
    return form_parts(game, rules, data, errors) | {"words": ScriptWords(game=game.words)}


def previewed_form(game: Game, rules: HouseRules, data: Mapping[str, str]) -> dict[str, Any]:
    """With what it would score, unless only the lists of best cards were asked for."""
    form = _kept(game, rules, data, {})
    if data["preview"] == "lists":
        return form
    scored = checked_as_new(read_entry(Reader(data), len(game.names)), rules)
    return form | {"preview": HandPoints(game.names, scored)}


def refusal_parts(game: Game, refusal: Refusal) -> dict[str, Any]:
    return {"refused": True, "errors": errors_of(refusal, game), "question": question_of(refusal, game)}


def refused_form(game: Game, rules: HouseRules, data: Mapping[str, str], refusal: Refusal) -> dict[str, Any]:
    parts = refusal_parts(game, refusal)
    return _kept(game, rules, data, parts["errors"]) | parts
