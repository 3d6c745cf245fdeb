"""Putting a sheet's parts together, for its page and for its live fragment."""

from collections.abc import Mapping
from typing import Any

from jinja2.utils import htmlsafe_json_dumps

from scoring.common.html import sides_of
from scoring.common.names import in_text
from scoring.common.refusals import Errors
from scoring.common.wording.terms import HOUSE_RULES
from scoring.engine import HouseRules
from scoring.keys import new_key
from scoring.sheets.game import Game
from scoring.sheets.tally import Tally

from .chart import Chart
from .guide import guide_rules
from .hand_form import HandFields
from .history import SHOWN_AT_FIRST, hand_rows
from .notices import notices
from .points import game_table

CHART_FROM = 3
"""Two hands make no story."""


def headline(game: Game) -> str:
    """ "Anna 6 – Beto 4": the page's title, and what a chat shows of the link."""
    sides = zip(game.names, game.totals, strict=True)
    return " – ".join(f"{in_text(name)} {total}" for name, total in sides)


def _has_extra(game: Game) -> bool:
    return any("extra" in hand.now.score.other_tallies for hand in game.hands)


def sheet_state(game: Game) -> dict[str, Any]:
    """What the scripts need to carry on alone. `SheetState` in core/game.js describes it."""
    is_closed = game.in_contest and game.in_contest.closed
    return {
        "id": game.sheet.uid.hex,
        "series": game.sheet.series_id,
        "revision": game.revision,
        "serial": game.open_serial,
        "order": [hand.serial for hand in game.all_hands],
        "serials": [hand.serial for hand in game.hands],
        "totals": game.standing.totals,
        "target": game.sheet.target,
        "winner": game.winner,
        "called": game.winner if game.standing.called or game.result or is_closed else None,
        **({"closed": True} if is_closed else {}),
        **({"result": game.result.totals} if game.result else {}),
        **({"first_target": game.sheet.first_target} if game.sheet.first_target else {}),
        **({"carried": 1} if game.carried_on else {}),
        "dealer": game.dealer,
        "names": game.names,
        "seats": game.seats,
        "rules": game.sheet.house_rules,
        "taps": {tap.uid: tap.side for tap in game.open_taps},
        "extra": _has_extra(game),
        "doubted": sum(each.most - each.least for each in game.questions),
    }


def live_parts(game: Game, all_hands: bool = False) -> dict[str, Any]:
    standing = game.standing
    counted = [hand.now.score for hand in game.hands[: standing.counted]]
    written = any(score.written for score in counted)
    wins = Tally(game.sheet) if game.sheet.pk and not game.in_contest else None
    return {
        "game": game,
        "state": htmlsafe_json_dumps(sheet_state(game), ensure_ascii=False, separators=(",", ":")),
        "headline": headline(game),
        "sides": sides_of(game.names),
        "tile_totals": game.totals,
        "tile_scopas": game.open_scopas,
        **notices(game, wins),
        "rows": hand_rows(game, all_hands),
        "more_hands": not all_hands and len(game.all_hands) > SHOWN_AT_FIRST,
        "chart": Chart(game.names, standing.running, game.sheet.target, written)
        if len(counted) >= CHART_FROM
        else None,
        "points_so_far": game_table(counted, game.names, game.words),
        "wins": wins,
        "house_rules": [HOUSE_RULES[rule] for rule in game.sheet.rules.chosen],
    }


def form_parts(game: Game, rules: HouseRules, data: Mapping[str, object], errors: Errors) -> dict[str, Any]:
    return {
        "fields": HandFields(len(game.names), rules, data, errors, _has_extra(game)),
        "guide_rules": guide_rules(game.words),
        "posted": data,
        "form_errors": errors.get("form", []),
    }


def empty_form(game: Game, entry: str = "") -> dict[str, Any]:
    """The form for the hand being played, with the scopas noted so far."""
    scopas = {f"scopas_{side}": count for side, count in enumerate(game.open_scopas, 1) if count}
    seen = " ".join(tap.uid for tap in game.open_taps)
    data = {**scopas, "number": game.next_number, "seen": seen, "entry": entry}
    data |= {"after": game.all_hands[-1].serial if game.all_hands else 0, "request_id": new_key()}
    return form_parts(game, game.sheet.rules, data, {})
