"""Importing a contest's match. Its new sheet has no organiser, so its hands must give that result."""

from operator import le, sub
from typing import Any

from scoring.common.limits import MAX_ENTERED_POINTS, MAX_HANDS, MAX_TARGET
from scoring.engine import Entry
from scoring.models import Sheet
from scoring.sheets.game import Game, PlayedHand, Scored
from scoring.sheets.match import Ruling

from .json_values import read_number, value_of, within, wrong

FIELD = "organisers_result"


def read_ruling(document: dict[str, Any], sheet: Sheet) -> Ruling | None:
    if document.get(FIELD) is None:
        return None
    given = value_of(document, FIELD, dict)
    if sheet.seating.sides != 2:
        raise wrong(FIELD)
    with within(f"“{FIELD}”"):
        listed = value_of(given, "totals", list)
        totals = [read_number("totals", each, 0, MAX_ENTERED_POINTS) or 0 for each in listed]
        winner = read_number("winner", given.get("winner"), 1, 2)
        if not winner:
            raise wrong("winner")
        if len(totals) != 2 or totals[winner - 1] < max(totals):
            raise wrong("totals")
        return Ruling((totals[0], totals[1]), winner, value_of(given, "forfeit", bool, False))


def hands_as_ruled(sheet: Sheet, hands: list[PlayedHand], ruling: Ruling) -> list[PlayedHand]:
    """The first hands stay for as long as they agree with the ruling, and the others become removed ones.
    The points that are then missing make one more hand."""
    game = Game(sheet, True, hands)
    standing = game.standing
    # Nobody scored a forfeit's points, and no hand holds more than the highest target.
    by_points = not ruling.forfeit and max(ruling.totals) <= MAX_TARGET
    is_won = standing.winner and not standing.called
    if is_won and standing.winner == ruling.winner and (standing.totals == ruling.totals or not by_points):
        return hands
    running = (standing.running[:-1] if is_won else standing.running)[:MAX_HANDS]
    if by_points:
        running = tuple(totals for totals in running if all(map(le, totals, ruling.totals)))
    overruled = {hand.serial for hand in game.hands[len(running) - 1 :]}
    hands = [hand._replace(removed=True) if hand.serial in overruled else hand for hand in hands]
    first, second = map(sub, ruling.totals, running[-1])
    if by_points and (first or second):
        entry = Entry.from_fields({"points_1": first, "points_2": second}, 2)
        hands.append(PlayedHand(len(hands) + 1, 1, False, Scored.of(entry, sheet.rules), ()))
    return hands
