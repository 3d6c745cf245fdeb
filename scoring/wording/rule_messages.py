"""The messages that only some house rules can call for.

They travel in a sheet's state, so they follow a change of rules and a plain game does not carry them.
"""

from functools import cache

from scoring.engine import SCHEME, HouseRules, Kind, Point

from .games import words_for
from .problems import MESSAGES

ANY_HOLDER = "coins-needed"
SHORT_DECK = "best-not-in-deck"
BEST_CARD_CODES = {code for code in MESSAGES if "best-" in code or code == "seven-missing"}
"""A sheet that counts sevens lacks these. Should that change, a general one serves until a reload."""


def _codes(point: Point) -> set[str]:
    if point.kind is Kind.PRIMIERA:
        return set()  # A plain game has these too.
    own = tuple(field for field, _value in point.ranks) or point.code
    codes = {code for code in MESSAGES if code.startswith(own) and not code.endswith("-missing")}
    return codes if point.ranks else codes | {ANY_HOLDER}


RULE_CODES = {SHORT_DECK}.union(*(_codes(point) for point in SCHEME if point.rules))


@cache
def _in_play(rules: HouseRules) -> list[str]:
    codes = set[str]().union(*(_codes(point) for point in rules.points if point.rules))
    return sorted(codes) + [SHORT_DECK] * (rules.deck == 36)


def rule_messages(rules: HouseRules) -> dict[str, str]:
    messages = {**MESSAGES, **words_for(rules).problems}
    return {code: str(messages[code]) for code in _in_play(rules)}
