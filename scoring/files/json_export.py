"""export.json: everything that was entered, with what follows from it, and no key."""

import json
from dataclasses import asdict
from typing import Any

from scoring.book.times import written
from scoring.game import Game, PlayedHand, Scored

FORMAT = 1


def _version(scored: Scored) -> dict[str, Any]:
    return {"points": scored.score.points, "entry": scored.entry.to_fields()}


def _hand(hand: PlayedHand) -> dict[str, Any]:
    return {
        **_version(hand.now),
        "awards": hand.now.score.awards,
        "primiera_totals": hand.now.score.primiera_totals,
        "house_rules": asdict(hand.now.rules),
        "earlier": [_version(scored) for scored in hand.earlier],
        "saved_at": written(hand.entered_at),
    }


def _document(game: Game) -> dict[str, Any]:
    sheet, standing = game.sheet, game.standing
    sides = zip(sheet.seating.by_side(sheet.players), standing.totals, strict=True)
    return {
        "format": FORMAT,
        "target": sheet.target,
        "winner": standing.winner,
        "called_winner": sheet.called_winner,
        "hand_begun": sheet.hand_begun,
        "started_at": written(sheet.started_at),
        "table": sheet.table,
        "first_dealer": sheet.first_dealer,
        "house_rules": asdict(sheet.rules),
        "open_scopas": game.open_scopas,
        "sides": [{"players": players, "total": total} for players, total in sides],
        "hands": [
            {"number": number, "counted": number <= standing.counted, **_hand(hand)}
            for number, hand in enumerate(game.hands, 1)
        ],
        "removed_hands": [
            {"after": game.number_of(hand) - 1, **_hand(hand)} for hand in game.all_hands if hand.removed
        ],
    }


def _laid_out(value: Any) -> str:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n  " + ",\n  ".join(json.dumps(each, ensure_ascii=False) for each in value) + "\n ]"
    return json.dumps(value, ensure_ascii=False)


def members(document: dict[str, Any]) -> str:
    """A line for each side, hand or player: readable, and small."""
    return ",\n".join(f' "{name}": {_laid_out(value)}' for name, value in document.items())


def export_json(game: Game) -> str:
    return "{\n" + members(_document(game)) + "\n}\n"
