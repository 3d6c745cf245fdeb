"""The guide leads to the engine's result in few questions, and lets nobody answer their way into a corner."""

from functools import cache
from random import Random
from statistics import mean, quantiles

import pytest

from scoring.engine import BEST_CARDS, SUITS, Card, HouseRules, best_field
from tests.js.ask_core import all_about, as_text, ask, case, entry_of, refusals, scored
from tests.support.deals import ALL_RULES, WORTH, Deal
from tests.support.hands import best, by_side
from tests.support.seeds import ALL_SEEDS, share, some
from tests.support.sheets import Sheet

PLAIN = HouseRules()
BY_SEVENS = [rules for rules in ALL_RULES if rules.point("primiera").ranks]
MEAN_QUESTIONS = {2: 1.5, 3: 2.6, 4: 3.7, 6: 6.4}
"""For each number of sides, how many best cards the guide may ask for once the sevens are known."""
every_rule = pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.code)


@cache
def played(sides):
    random = Random(sides)
    return [Deal.played(random, sides, PLAIN) for _ in range(share(200))]


def scopas(deal):
    return by_side("scopas", *deal.scopas)


def guided(deals, start=scopas, **options):
    """Each deal, with where the guide ends when it is told the truth."""
    cases = [
        case(len(deal.piles), deal.rules, start(deal), truth=as_text(all_about(deal)), **options)
        for deal in deals
    ]
    ends = [end for _, end in ask("truthful", cases)]
    assert [end["stuck"] for end in ends if end["stuck"]][:1] == []
    return list(zip(deals, ends, strict=True))


def assert_scored_right(deal, end):
    table = len(deal.piles), deal.rules
    assert end["unanswered"] == end["problems"] == refusals(end["entry"], *table) == [], end
    result = scored(end["entry"], *table)
    assert result.awards == deal.awards, end
    assert end["points"] == list(result.points) == deal.points, end


def primiera_of(deal):
    return str(deal.awards["primiera"] or "tie")


@pytest.mark.parametrize("alone", [False, True], ids=["sheet", "calculator"])
@pytest.mark.parametrize("sides", MEAN_QUESTIONS)
def test_the_truth_leads_to_the_right_result_in_few_questions(sides, alone):
    """Run with -s to see the figures."""
    ends = guided(played(sides), alone=alone)
    for deal, end in ends:
        assert end["entry"]["primiera"] == primiera_of(deal), end
        if not alone:
            assert_scored_right(deal, end)
        assert end["asked"].count("seven") <= (4 if alone else 3)
    counts = [end["asked"].count("best") for _, end in ends]
    print(f"{sides} sides, {alone=}: mean {mean(counts):.2f}, p95 {quantiles(counts, n=20)[-1]:.0f}")
    if ALL_SEEDS:
        assert mean(counts) <= 1.1 * MEAN_QUESTIONS[sides]


def varied(random, rules):
    ways = [Deal.played, Deal.random, Deal.random]
    return some(way(random, sides, rules) for sides in range(2, 7) for way in ways)


@every_rule
def test_the_guide_asks_for_whatever_the_form_was_not_told(rules):
    random = Random(rules.code)

    def start(deal):
        picks = [point for point in deal.awards if point != "napola" and random.random() < 0.3]
        return scopas(deal) | {point: deal.awards[point] or "tie" for point in picks}

    deals = varied(random, rules)
    for deal, end in guided(deals) + guided(deals, start):
        assert_scored_right(deal, end)


@pytest.mark.parametrize("rules", BY_SEVENS, ids=lambda rules: rules.code)
def test_the_sevens_are_counted_only_until_they_settle_the_point(rules):
    random = Random(rules.code)
    others = {"cards": 1, "denari": 1, "settebello": 1, "re_bello": 1, "napola": ""}
    cases = [case(sides, rules, others, truth={"sevens_1": "3"}) for sides in (2, 3, 6)]
    assert [len(end["asked"]) for _, end in ask("truthful", cases)] == [1, 1, 1]
    for deal, end in guided(varied(random, rules)):
        sevens = [sum(card.value == 7 for card in pile) for pile in deal.piles]
        level = sevens.count(max(sevens)) > 1 and rules.game != "escoba"
        assert any(name.startswith("sixes_") for name in end["entry"]) == level, end


@pytest.mark.parametrize(
    "rules", [each for each in ALL_RULES if each not in BY_SEVENS], ids=lambda rules: rules.code
)
def test_going_on_gives_the_engines_full_sums(rules):
    for deal, end in guided(varied(Random(rules.code), rules), everything=True):
        assert_scored_right(deal, end)
        sides, truth = len(deal.piles), as_text(all_about(deal))
        totals = scored(truth, sides, rules).primiera_totals
        assert scored(end["entry"], sides, rules).primiera_totals == totals, end
        assert end["sums"] == [[-1 if total is None else total] * 2 for total in totals], end


@pytest.mark.django_db
@pytest.mark.parametrize("sides", MEAN_QUESTIONS)
@pytest.mark.parametrize("rules", [PLAIN, HouseRules(True, True, True)], ids=lambda rules: rules.code)
def test_the_server_saves_what_the_guide_ends_with(client, sides, rules):
    random = Random(sides)
    ends = guided([Deal.played(random, sides, rules) for _ in range(share(10))])
    players = {f"player_{seat}": f"Player {seat}" for seat in range(1, sides + 1)}
    sheet = Sheet.new(client, table=sides, target=200, **players, **dict.fromkeys(rules.chosen, "on"))
    sheet.play(*(end["entry"] for _, end in ends))
    assert sheet.points() == [deal.points for deal, _ in ends]


def wander(random, rules, count, start=lambda sides: {}, **options):
    """Where the guide ends when it is given any answers that it does not object to."""
    cases = []
    for _ in range(share(count)):
        sides = random.randint(2, 6)
        # Low counts leave something for the last sides; late cards are the courts, which run short.
        lean = random.choice([0.3, 1, 1, 2])
        luck = [random.random() ** random.choice([lean, 2]) for _ in range(50)]
        cases.append(case(sides, rules, start(sides), luck=luck, everything=random.random() < 0.5, **options))
    walks = ask("wander", cases)
    assert [end["stuck"] for _, end in walks if end["stuck"]][:1] == []
    return walks


@every_rule
def test_any_answers_without_an_objection_end_in_a_hand_that_the_engine_accepts(rules):
    random = Random(rules.code)

    def start(sides):
        return by_side("scopas", *(random.choice([0, 0, 0, 1, 3]) for _ in range(sides)))

    for given, end in wander(random, rules, 15, start):
        assert end["unanswered"] == end["strictly"] == refusals(end["entry"], given["sides"], rules) == [], (
            end
        )
        assert end["points"] == list(scored(end["entry"], given["sides"], rules).points), end


def deal_showing(random, fields, sides, rules):
    """A real deal that has these best cards, or None if there is none."""
    piles = [[] for _ in range(sides)]
    for suit, column in zip(SUITS, zip(*entry_of(fields, sides).best, strict=True), strict=True):
        left = list(WORTH)
        for pile, shown in zip(piles, column, strict=True):
            if shown not in (None, "none"):
                fitting = [value for value in left if value == shown or (shown == "court" and value > 7)]
                if not fitting:
                    return None
                left.remove(fitting[0])
                pile.append(Card(fitting[0], suit))
        ceilings = [{None: 21, "none": 0, "court": 10}.get(shown, WORTH.get(shown)) for shown in column]
        for value in left:
            takers = [pile for pile, ceiling in zip(piles, ceilings, strict=True) if WORTH[value] <= ceiling]
            if not takers:
                return None
            random.choice(takers).append(Card(value, suit))
    return Deal(rules, piles, [0] * sides)


@pytest.mark.parametrize("rules", [PLAIN, HouseRules(missing_suit_zero=True)], ids=lambda rules: rules.code)
class TestThePrimieraAlone:
    def test_the_winner_that_it_names_wins_real_deals_with_those_cards(self, rules):
        random = Random(2)
        for given, end in wander(random, rules, 200, alone=True):
            for _ in range(3):
                deal = deal_showing(random, end["entry"], given["sides"], rules)
                assert deal and end["entry"]["primiera"] == primiera_of(deal), end

    def test_cards_from_an_address_have_a_problem_exactly_when_no_deal_has_them(self, rules):
        random = Random(3)
        cases = []
        for _ in range(share(2000)):
            sides, cards = random.randint(2, 6), [*BEST_CARDS, None, None] + ["court"] * random.choice([0, 9])
            suits = random.sample(SUITS, random.choice([1, 1, 2, 4]))
            drawn = {
                best_field(side + 1, suit): random.choice(cards) for side in range(sides) for suit in suits
            }
            cases.append(case(sides, rules, {name: card for name, card in drawn.items() if card}, alone=True))
        results = ask("read", cases)
        for given, read in results:
            assert bool(read["strictly"]) != bool(
                deal_showing(random, given["fields"], given["sides"], rules)
            )
        refused = sum(bool(read["strictly"]) for _, read in results)
        assert min(refused, len(results) - refused) > (500 if ALL_SEEDS else 20)


NAPOLA = {"settebello": 2, "napola": 1, "napola_run": 3}


@pytest.mark.parametrize(
    "fields",
    [
        pytest.param({"cards_1": 3, "denari_1": 2, **best(". 7 7 .")}, id="more suits than cards"),
        pytest.param({"denari_1": 4, "settebello": 2, **best("C . . .")}, id="four coins, all courts"),
        pytest.param({**NAPOLA, **best("3 . . .")}, id="a best coin below the Napola's ace"),
        pytest.param({**NAPOLA, "denari_1": 3, **best("6 . . .")}, id="a fourth coin among three"),
        pytest.param(
            {**NAPOLA, **by_side("denari", 9, 1)}, id="a Napola whose next coin nobody else can hold"
        ),
    ],
)
def test_the_guide_objects_to_what_the_sheet_takes_on_trust(fields):
    [(_, read)] = ask("read", [case(3, HouseRules(napola=True), fields)])
    assert read["problems"] == []
    assert read["strictly"]


@pytest.mark.parametrize(
    ("coins", "others", "possible"),
    [
        pytest.param((10, 0, 0), {"settebello": 1}, False, id="all ten coins"),
        pytest.param((9, 1, 0), {"settebello": 2}, False, id="all but the settebello"),
        pytest.param((8, 1, 1), {"settebello": 2, "re_bello": 3}, False, id="all but the seven and the king"),
        pytest.param((9, 1, 0), {"settebello": 1, "best_2_coins": 6}, False, id="all but a six"),
        pytest.param((9, 1, 0), {"settebello": 1}, True, id="all but an unknown coin"),
        pytest.param((9, 1, 0), {"settebello": 1, "best_2_coins": 3}, True, id="all but the three"),
        pytest.param((8, 2, 0), {"settebello": 2}, True, id="all but the settebello and another"),
    ],
)
def test_nobody_has_the_napola_only_if_its_cards_can_be_apart(coins, others, possible):
    rules, fields = HouseRules(napola=True, re_bello=True), by_side("denari", *coins) | others
    cases = [case(3, rules, fields), case(3, rules, fields | {"napola": ""})]
    [(_, unasked), (_, nobody)] = ask("read", cases)
    assert unasked["strictly"] == nobody["problems"] == []
    assert (nobody["strictly"] == []) == possible
