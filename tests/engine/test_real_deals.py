from random import Random

import pytest
from hypothesis import given, settings

from scoring.engine import Entry, HouseRules, check_new, score
from tests.support.deals import ALL_RULES, Deal, deals
from tests.support.seeds import share


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.code)
def test_a_real_deal_is_never_refused_and_scores_as_its_cards_do(rules):
    @settings(max_examples=share(200))
    @given(deals(rules=rules))
    def holds(dealt):
        deal, fields = dealt
        entry = Entry.from_fields(fields, len(deal.piles))
        assert check_new(entry, rules) == []
        assert score(entry, rules).awards == deal.awards
        assert list(score(entry, rules).points) == deal.points
        assert check_new(entry.completed(rules), rules) == []

    holds()


@pytest.mark.parametrize("sides", range(2, 7))
def test_a_deal_played_out_is_never_refused_and_scores_as_its_cards_do(sides):
    random = Random(sides)
    played = [Deal.played(random, sides, rules) for rules in ALL_RULES for _ in range(10)]
    for deal in played:
        cards = [card for pile in deal.piles for card in pile]
        assert len(cards) == len(set(cards)) == deal.rules.deck
        entry = Entry.from_fields(deal.told(random), sides)
        assert check_new(entry, deal.rules) == []
        result = score(entry, deal.rules)
        assert (result.awards, list(result.points)) == (deal.awards, deal.points)
    assert {any(deal.scopas) for deal in played} == {True, False}


def test_the_random_deals_reach_the_rare_cases():
    random = Random(1)
    dealt = [Deal.random(random, random.choice([2, 3, 6]), HouseRules(napola=True)) for _ in range(400)]
    assert {deal.run for deal in dealt} == set(range(1, 11))
    assert any([] in deal.piles for deal in dealt)
    for point in ("cards", "denari", "primiera"):
        assert any(deal.awards[point] is None for deal in dealt)


@pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.code)
def test_house_rules_survive_being_stored(rules):
    assert HouseRules.from_code(rules.code) == rules
