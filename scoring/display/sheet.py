"""Putting a sheet's parts together, for its page and for its live fragment."""

import json
from collections.abc import Mapping
from typing import Any

from scoring.engine import HouseRules
from scoring.game import Game
from scoring.words import HOUSE_RULES

from .board import Board
from .chart import Chart
from .hand_form import HandFields, form_signature
from .history import SHOWN_AT_FIRST, hand_rows
from .notices import Notices
from .points import game_table
from .series import SeriesSoFar


def headline(game: Game) -> str:
    """ "Anna 6 – Beto 4": the page's title, and what a chat shows of the link."""
    return " – ".join(f"{name} {total}" for name, total in zip(game.names, game.standing.totals, strict=True))


def _state(game: Game) -> str:
    """What the scripts need to carry on alone. `SheetState` in live.js describes it."""
    state = {
        "revision": game.revision,
        "serial": game.open_serial,
        "last": game.hands[-1].serial if game.hands else 0,
        "number": game.next_number,
        "totals": game.standing.totals,
        "target": game.sheet.target,
        "winner": game.standing.winner,
        "called": game.sheet.called_winner,
        "dealer": game.dealer,
        "names": game.names,
        "seats": game.seats,
        "taps": {tap.uid: tap.side for tap in game.open_taps},
        "form": form_signature(game.names, game.sheet.rules),
    }
    return json.dumps(state, ensure_ascii=False, separators=(",", ":"))


def live_parts(game: Game, all_hands: bool = False) -> dict[str, Any]:
    standing = game.standing
    counted = [hand.now.score for hand in game.hands[: standing.counted]]
    return {
        "game": game,
        "headline": headline(game),
        "state": _state(game),
        "board": Board.of(game),
        "notices": Notices.of(game),
        "rows": hand_rows(game, all_hands),
        "more_hands": not all_hands and len(game.all_hands) > SHOWN_AT_FIRST,
        "chart": Chart(game.names, standing.running, game.sheet.target) if counted else None,
        "tally": game_table(counted, game.names) if counted else None,
        "series": SeriesSoFar.of(game) if len(game.series) > 1 else "",
        "house_rules": [HOUSE_RULES[rule] for rule in game.sheet.rules.chosen],
    }


def form_parts(
    game: Game, rules: HouseRules, data: Mapping[str, object], errors: Mapping[str, list[str]]
) -> dict[str, Any]:
    return {
        "fields": HandFields.of(game.names, rules, data, errors),
        "signature": form_signature(game.names, rules),
        "posted": data,
        "form_errors": errors.get("form", []),
    }


def empty_form(game: Game) -> dict[str, Any]:
    """The form for the hand being played, with the scopas noted so far."""
    scopas = {f"scopas_{side}": count for side, count in enumerate(game.open_scopas, 1) if count}
    seen = " ".join(tap.uid for tap in game.open_taps)
    parts = form_parts(game, game.sheet.rules, {**scopas, "number": game.next_number, "seen": seen}, {})
    return parts | {"form_hidden": game.standing.winner is not None}
