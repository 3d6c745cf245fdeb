"""The fields that set a sheet up, on the home page and in a sheet's settings."""

from collections.abc import Mapping, Sequence
from typing import Any

from scoring.common.limits import MAX_NAME, MAX_TARGET
from scoring.common.tables import MAX_SIDES, RARE_TABLES, TABLES, seats_game, usual_table
from scoring.common.wording.games import GAME_WORDS
from scoring.common.wording.terms import HOUSE_RULES
from scoring.engine import BY_FIELD, GAMES, RULES_OF
from scoring.sheets.forms.table import OTHER, SWITCHES, following_the_game

USUAL_TARGETS = {"11": [game for game in GAMES if game != "escoba"], "15": ["escoba"], "21": list(GAMES)}
"""Each with the games that are often played to it."""


def table_form(data: Mapping[str, str], seats: int, errors: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    data = following_the_game(data)
    game = data["game"] if data.get("game") in GAMES else "scopa"
    target = data.get("target", "").strip() or str(GAMES[game])
    usual = game in USUAL_TARGETS.get(target, ())
    return {
        "errors": errors,
        "max_name": MAX_NAME,
        "max_target": MAX_TARGET,
        "games": [
            {"code": code, "words": GAME_WORDS[code], "target": to, "table": usual_table(code)}
            for code, to in GAMES.items()
        ],
        "chosen_game": game,
        "game_rules": RULES_OF[game],
        "so_far": [data.get(f"points_{side}", "") for side in range(1, MAX_SIDES + 1)],
        "max_points": BY_FIELD["points"].limit,
        "tables": TABLES.values(),
        "rare_tables": RARE_TABLES,
        "games_at": {table: [code for code in GAMES if seats_game(table, code)] for table in TABLES},
        "table": data["table"] if data.get("table") in TABLES else usual_table(game),
        "seats": [
            {
                "number": seat,
                "name": data.get(f"player_{seat}", ""),
                "errors": errors.get(f"player_{seat}", ()),
                "team_of_two": TABLES["2v2"].side_of(seat),
                "team_of_three": TABLES["2v2v2"].side_of(seat),
            }
            for seat in range(1, seats + 1)
        ],
        "targets": USUAL_TARGETS,
        "target": target if usual else OTHER,
        "other_target": data.get("other_target", "") if usual or target == OTHER else target,
        "switches": [
            {
                "rule": rule,
                "term": HOUSE_RULES[rule],
                "field": field,
                "value": on,
                "games": [code for code, rules in RULES_OF.items() if rule in rules],
                "on": data.get(field) == on,
            }
            for rule, (field, on) in SWITCHES.items()
        ],
    }
