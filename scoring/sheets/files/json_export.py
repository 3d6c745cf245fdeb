"""export.json: everything that was entered, with what follows from it, and no key."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from scoring.common.limits import MAX_NAME
from scoring.common.times import written
from scoring.engine import HouseRules
from scoring.sheets.game import Game, PlayedHand, Scored
from scoring.sheets.summary import time_of_win

FORMAT = 5
"""The newest. A file says the lowest format that can hold it, so that an earlier release still imports it."""
LATER_RULES = ("by_sevens", "win_by_two", "chkobba", "escoba")
RULES_OF_FORMAT_4 = ("scopone", "setenta")


def _format(game: Game) -> int:
    if any(len(name) > MAX_NAME for name in game.sheet.players):
        return 5
    codes = {game.sheet.house_rules, *(hand.now.rules.code for hand in game.all_hands)}
    if any(rule in code for code in codes for rule in RULES_OF_FORMAT_4):
        return 4
    if any(hand.now.rules.win_by_two != game.sheet.rules.win_by_two for hand in game.all_hands):
        return 3
    entries = (scored for hand in game.all_hands for scored in (hand.now, *hand.earlier))
    later = any(rule in code for code in codes for rule in LATER_RULES)
    return 2 if later or any(scored.score.other_tallies for scored in entries) else 1


def _house_rules(rules: HouseRules) -> dict[str, Any]:
    """Format 1 refuses a rule that it does not know, even one that is off."""
    later = (*LATER_RULES, *RULES_OF_FORMAT_4)
    return {name: on for name, on in asdict(rules).items() if name != "game" and (on or name not in later)}


def _version(scored: Scored) -> dict[str, Any]:
    return {"points": scored.score.points, "entry": scored.entry.to_fields()}


def _hand(hand: PlayedHand) -> dict[str, Any]:
    return {
        **_version(hand.now),
        "awards": hand.now.score.awards,
        "primiera_totals": hand.now.score.primiera_totals,
        "house_rules": _house_rules(hand.now.rules),
        "earlier": [_version(scored) for scored in hand.earlier],
        "saved_at": written(hand.entered_at),
    }


def _first_win(game: Game) -> dict[str, Any]:
    """Left out where an import finds the same time in the hands."""
    sheet = game.sheet
    follows = game.standing.winner and sheet.won_at == time_of_win(game)
    return {"first_won_at": written(sheet.won_at)} if sheet.was_won and not follows else {}


def game_document(game: Game) -> dict[str, Any]:
    sheet, standing = game.sheet, game.standing
    totals = game.ruling.totals if game.ruling and not game.ruling.forfeit else standing.totals
    sides = zip(sheet.seating.by_side(sheet.players), totals, strict=True)
    return {
        "format": _format(game),
        "game": sheet.rules.game,
        "target": sheet.target,
        **({"first_target": sheet.first_target} if sheet.first_target else {}),
        "winner": (game.ruling or standing).winner,
        **({"organisers_result": game.ruling._asdict()} if game.ruling else {}),
        "called_winner": sheet.called_winner,
        "hand_begun": sheet.hand_begun,
        "started_at": written(sheet.started_at),
        **_first_win(game),
        "table": sheet.table,
        "first_dealer": sheet.first_dealer,
        "house_rules": _house_rules(sheet.rules),
        "open_scopas": game.open_scopas,
        "sides": [{"players": players, "total": total} for players, total in sides],
        "hands": (
            {"number": number, "counted": number <= standing.counted, **_hand(hand)}
            for number, hand in enumerate(game.hands, 1)
        ),
        "removed_hands": (
            {"after": game.number_of(hand) - 1, **_hand(hand)} for hand in game.all_hands if hand.removed
        ),
    }


def _laid_out(value: Any) -> Iterator[str]:
    if isinstance(value, Iterator) or (isinstance(value, list) and value and isinstance(value[0], dict)):
        lines = 0
        for lines, each in enumerate(value, 1):
            yield ("[\n  " if lines == 1 else ",\n  ") + json.dumps(each, ensure_ascii=False, default=list)
        yield "\n ]" if lines else "[]"
    else:
        yield json.dumps(value, ensure_ascii=False)


def members(document: dict[str, Any]) -> Iterator[str]:
    """A line for each side, hand or player: readable, and small."""
    for position, (name, value) in enumerate(document.items()):
        yield (",\n" if position else "") + f' "{name}": '
        yield from _laid_out(value)


def json_parts(game: Game, end: str = "\n") -> Iterator[str]:
    """A hand at a time: with every correction that it may hold, a sheet makes a file of many megabytes."""
    yield "{\n"
    yield from members(game_document(game))
    yield "\n}" + end
