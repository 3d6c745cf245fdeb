"""The fields that set a sheet up, on the home page and in a sheet's settings."""

from collections.abc import Mapping, Sequence
from typing import Any

from scoring.forms.table import DEFAULT_TARGET, OTHER
from scoring.limits import MAX_NAME, MAX_TARGET
from scoring.tables import TABLES
from scoring.words import HOUSE_RULES

USUAL_TARGETS = ("11", "21")


def table_form(data: Mapping[str, str], seats: int, errors: Mapping[str, Sequence[str]]) -> dict[str, Any]:
    target = data.get("target", "").strip() or str(DEFAULT_TARGET)
    usual = target in USUAL_TARGETS
    switches = {name: ("deck", "36") if name == "deck_36" else (name, "on") for name in HOUSE_RULES}
    return {
        "errors": errors,
        "max_name": MAX_NAME,
        "max_target": MAX_TARGET,
        "tables": TABLES.values(),
        "table": data["table"] if data.get("table") in TABLES else "2",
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
                "on": data.get(field) == on,
            }
            for rule, (field, on) in switches.items()
        ],
    }
