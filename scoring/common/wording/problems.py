"""The engine's problems, in words that say what to do."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext_lazy as _

from scoring.common.names import in_text
from scoring.engine import Problem

from .games import SCOPA, GameWords
from .terms import SUIT_NAMES

MESSAGES = {
    "cards-sum": _("That makes %(found)d cards; the deck has %(limit)d. Count the piles again."),
    "denari-sum": _("That makes %(found)d coins; the deck has %(limit)d. Count them again."),
    "cards-missing": _("Count the cards, or say who has the most."),
    "denari-missing": _("Count the coins, or say who has the most."),
    "settebello-missing": _("Say who has the settebello."),
    "primiera-missing": _("Say who wins the primiera, or work it out."),
    "best-missing": _("%(name)s: the best card in %(suit)s is missing."),
    "re-bello-missing": _("Say who has the king of coins."),
    "napola-run-missing": _("%(name)s: say how long the Napola is, from 3 to 10."),
    "napola-side-missing": _("Say who has the Napola, or clear its length."),
    "napola-not-in-deck": _("The 36-card deck has no twos, so there can be no Napola."),
    "best-not-in-deck": _("The 36-card deck has no twos. Check the best cards in %(suit)s."),
    "best-twice": _("Two sides show the same card in %(suit)s. Only one can hold it."),
    "best-over-cards": _("%(name)s: this pile has fewer cards (%(limit)d) than best cards. Check both."),
    "seven-missing": _("Nobody shows the seven in %(suit)s, yet somebody has it. Look again."),
    "coins-over-cards": _("%(name)s: more coins (%(found)d) than cards (%(limit)d). Check both counts."),
    "too-few-coins": _(
        "%(name)s: among %(found)d cards, the coins number at least %(limit)d. Check both counts."
    ),
    "scopas-over-cards": _("%(name)s: each scopa takes two cards, so this pile allows %(limit)d at most."),
    "scopas-over-deck": _("That makes %(found)d scopas; a hand has room for %(limit)d at most."),
    "settebello-without-coins": _("%(name)s: the settebello is a coin, yet this pile has none. Check both."),
    "coins-needed": _(
        "%(name)s: this takes at least %(limit)d of the coins, but the counts leave that pile %(found)d. "
        "Check both."
    ),
    "napola-needs-settebello": _("%(name)s: a Napola of 7 or more includes the settebello. Check both."),
    "napola-needs-re-bello": _("%(name)s: a Napola of 10 includes the king of coins. Check both."),
    "napola-stops-short": _(
        "%(name)s: the next coin is in the same pile, so the Napola goes past %(found)d."
    ),
    "napola-holds-best-coin": _("%(name)s: that best coin is in another side’s Napola. Check both."),
    "best-coin-settebello": _("The best coins disagree with the settebello, which is the seven of coins."),
    "best-coin-without-coins": _("%(name)s: there is a best coin, yet the count of coins is 0. Check both."),
    "coins-without-best-coin": _("%(name)s: this pile holds coins, so it has a best one. Choose it."),
    "primiera-lacks-suit": _("%(name)s: this pile lacks a suit, so it cannot win the primiera."),
    "sevens-sum": _("That makes %(found)d sevens; the deck has %(limit)d. Count them again."),
    "sixes-sum": _("That makes %(found)d sixes; the deck has %(limit)d. Count them again."),
    "sevens-missing": _("Count the sevens, or say who wins this point."),
    "sixes-missing": _("The sevens are level: count the sixes, or say who wins this point."),
    "sevens-too-few": _("%(name)s: this pile holds the seven of coins, so it has at least one seven."),
    "sixes-too-few": _("%(name)s: this Napola includes a six, so the pile has at least one."),
    "sevens-too-many": _("%(name)s: the other answers leave this pile fewer sevens. Check them."),
    "sixes-too-many": _("%(name)s: the other answers leave this pile fewer sixes. Check them."),
    "points-alone": _("A hand is written either as points or question by question. Clear one or the other."),
    "points-none": _("At least one side scores in a hand. Enter its points."),
    "points-under-scopas": _("%(name)s: the points include the scopas, so they come to %(limit)d or more."),
    "pick-contradicted": _("That answer contradicts the counts or cards entered with it. Check them."),
}
ANY_POINT = {
    "missing": _("%(point)s: the answer is missing."),
    "sum": _("%(point)s: that makes %(found)d; the deck has %(limit)d. Count again."),
}
"""For a point without messages of its own, by the last word of the code. The rest are contradictions."""


def describe(
    problems: Iterable[Problem], names: Sequence[str], words: GameWords = SCOPA
) -> dict[str, list[str]]:
    """Messages under the point beside which they belong."""
    errors: dict[str, list[str]] = {}
    for problem in problems:
        values = {
            "name": in_text(names[problem.side - 1]) if problem.side else "",
            "suit": SUIT_NAMES.get(problem.suit or "", ""),
            "found": problem.found,
            "limit": problem.limit,
        }
        message = words.problems.get(problem.code, MESSAGES.get(problem.code))
        if message is None:
            values["point"] = words.points[problem.point].name if problem.point in words.points else ""
            message = ANY_POINT.get(problem.code.rpartition("-")[2], MESSAGES["pick-contradicted"])
        errors.setdefault(problem.point, []).append(message % values)
    return errors
