"""On real deals, any one wrong answer that is saved and later corrected ends as the true score."""

from random import Random

import pytest

from scoring.engine import HouseRules, without_worked_out
from tests.js.ask_core import all_about, as_text, ask, case, entry_of, refusals
from tests.support.deals import Deal
from tests.support.hands import by_side
from tests.support.seeds import share

RULES = [
    HouseRules(),
    HouseRules(missing_suit_zero=True, deck=36),
    HouseRules(napola=True, re_bello=True),
    HouseRules(game="chkobba"),
]


@pytest.mark.parametrize("rules", RULES, ids=lambda rules: rules.code)
def test_a_corrected_hand_scores_as_its_cards_do(rules):
    random = Random(rules.code)
    deals = [Deal.played(random, random.choice([2, 2, 2, 3, 4]), rules) for _ in range(share(25))]
    slips = [(deal, slip, luck) for deal in deals for slip in range(7) for luck in (random.random(), 0.999)]
    cases = [
        case(
            len(deal.piles),
            rules,
            by_side("scopas", *deal.scopas),
            truth=as_text(all_about(deal)),
            slip=slip,
            luck=luck,
        )
        for deal, slip, luck in slips
    ]
    mended = 0
    for (deal, *_), (given, end) in zip(slips, ask("corrected", cases), strict=True):
        if not end:
            continue  # The truth was refused beside the wrong answer, so no hand was saved.
        sides = len(deal.piles)
        assert (end["stuck"], end.get("points")) == (None, deal.points), (given, end)
        assert refusals(end["entry"], sides, rules) == []
        assert without_worked_out(entry_of(end["saved"], sides), rules) == entry_of(end["opened"], sides)
        mended += end["wrongPoints"] != deal.points
    assert mended > share(30)
