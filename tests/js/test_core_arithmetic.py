"""The browser's points and checks are the engine's."""

import json
import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from scoring.engine import BEST_CARDS, SUITS, HouseRules, standing
from scoring.sheets.display.script_data import script_data
from tests.js.ask_core import all_about, ask, case, refusals, scored
from tests.support.deals import ALL_RULES, Deal
from tests.support.hands import best, by_side, sweep
from tests.support.impossible import IMPOSSIBLE
from tests.support.seeds import ALL_SEEDS, share

TABLES = [2, 2, 3, 3, 4, 5, 6]
PLAIN = HouseRules()
every_rule = pytest.mark.parametrize("rules", ALL_RULES, ids=lambda rules: rules.code)


def dealt(random, rules, count):
    ways = [Deal.random, Deal.random, Deal.played]
    return [random.choice(ways)(random, random.choice(TABLES), rules) for _ in range(share(count))]


def any_value(random, name, sides, rules):
    """Something that the field takes, true or not."""
    side = random.randint(1, sides)
    if name.startswith("best_"):
        return random.choice(BEST_CARDS)
    if name == "napola_run":
        return random.randint(3, 10)
    if name[-1].isdecimal():
        most = {"cards": rules.deck, "denari": rules.coins, "scopas": 20, "extra": 99}.get(name[:-2], 4)
        return random.randint(0, random.choice([3, most]))
    return random.choice([side, side, "tie"]) if name in ("cards", "denari", "primiera") else side


def mutated(random, deal):
    """A true entry with one answer changed, or a few, or so many that it is all chance."""
    sides, fields = len(deal.piles), deal.told(random)
    names = [*all_about(deal), "cards", "denari", "primiera", "extra_1"]
    names += ["napola", "napola_run"] * deal.rules.napola
    for _ in range(random.choice([1, 1, 1, 2, 3, 30])):
        name = random.choice(random.choice([names, [name for name in names if "best" not in name]]))
        fields[name] = any_value(random, name, sides, deal.rules)
    return fields


def written(random, deal):
    """A deal as its points, of which some may be blank or wrong."""
    fields = by_side("scopas", *deal.scopas)
    for side, points in enumerate(deal.points, 1):
        fields[f"points_{side}"] = random.choice([points, points, points, 0, "", 200])
    return {**fields, "points_1": fields["points_1"] or 0}


@pytest.fixture(scope="module")
def doubtful():
    random = Random(1)
    deals = [deal for rules in ALL_RULES for deal in dealt(random, rules, 300)]
    entries = [(deal, mutated(random, deal)) for deal in deals]
    entries += [(deal, written(random, deal)) for deal in deals[::10]]
    cases = [case(len(deal.piles), deal.rules, fields) for deal, fields in entries]
    return ask("read", cases)


@every_rule
def test_a_real_deal_may_be_written_as_points_or_have_other_points(rules):
    random = Random(rules.code)
    cases = []
    for deal in dealt(random, rules, 15):
        sides, extra = len(deal.piles), [random.choice([0, 3, 99]) for _ in deal.piles]
        as_points = by_side("scopas", *deal.scopas) | by_side("points", *deal.points)
        cases.append(case(sides, rules, as_points, won=deal.points))
        more = [points + each for points, each in zip(deal.points, extra, strict=True)]
        cases.append(case(sides, rules, deal.told(random) | by_side("extra", *extra), won=more))
    for given, read in ask("read", cases):
        assert read["strictly"] == read["unanswered"] == refusals(read["entry"], given["sides"], rules) == []
        assert read["points"] == list(scored(read["entry"], given["sides"], rules).points) == given["won"]


def test_a_number_past_its_limit_is_stopped():
    entries = [{"points_2": 201}, {**sweep(1), "extra_2": 100}]
    assert [read["problems"] for _, read in ask("read", [case(2, PLAIN, each) for each in entries])] == [
        [{"point": point, "code": "over-limit", "side": 2, "limit": limit}]
        for point, limit in (("points", 200), ("extra", 99))
    ]


@every_rule
def test_a_real_deal_scores_as_in_the_engine_however_it_is_told(rules):
    random = Random(rules.code)
    deals = dealt(random, rules, 50)
    results = ask("read", [case(len(deal.piles), rules, deal.told(random)) for deal in deals])
    for deal, (given, read) in zip(deals, results, strict=True):
        assert read["problems"] == read["strictly"] == read["unanswered"] == [], given
        assert refusals(read["entry"], given["sides"], rules) == [], given
        for fields in (given["fields"], read["entry"]):
            assert read["points"] == list(scored(fields, given["sides"], rules).points) == deal.points, given


@every_rule
def test_part_of_a_real_deal_has_no_problem_and_scores_only_what_is_won(rules):
    random = Random(rules.code)
    cases = []
    for deal in dealt(random, rules, 10):
        told = list(deal.told(random).items())
        random.shuffle(told)
        cases += [case(len(deal.piles), rules, dict(told[:end]), won=deal.points) for end in range(len(told))]
    for given, read in ask("read", cases):
        assert read["problems"] == read["strictly"] == [], given
        assert all(shown <= won for shown, won in zip(read["points"], given["won"], strict=True)), given


def test_a_whole_entry_has_a_problem_exactly_when_the_engine_refuses_what_is_sent(doubtful):
    verdicts = Counter()
    for given, read in doubtful:
        rules = HouseRules.from_code(given["rules"])
        refused = refusals(read["entry"], given["sides"], rules)
        if read["unanswered"]:
            assert refused, given
            continue
        assert bool(read["problems"]) == bool(refused), (given, read["problems"], refused)
        if not refused:
            assert read["points"] == list(scored(read["entry"], given["sides"], rules).points), given
        verdicts[bool(refused)] += 1
    assert min(verdicts[True], verdicts[False]) > share(400)


def test_the_server_takes_no_hand_that_the_phone_refuses(doubtful):
    for given, read in doubtful:
        if read["problems"]:
            assert refusals(given["fields"], given["sides"], HouseRules.from_code(given["rules"])), given


def test_a_stored_hand_opens_whole_and_with_its_points(doubtful):
    """The exception is below: what follows from the hand may show it to be impossible."""
    verdicts = Counter()
    for given, read in doubtful:
        table = given["sides"], HouseRules.from_code(given["rules"])
        if refusals(given["fields"], *table, stored=True):
            continue
        assert read["unanswered"] == [], given
        assert read["points"] == list(scored(given["fields"], *table).points), given
        verdicts[bool(read["problems"])] += 1
    assert verdicts[False] > (30 if ALL_SEEDS else 10) * verdicts[True]


@pytest.mark.parametrize(
    ("sides", "stored", "mend"),
    [
        # Ten coins leave the others none, which the engine infers only for a single blank.
        (3, {**sweep(1), "denari_1": 10, "primiera": 2}, {"primiera": 1}),
        # Three cards cannot show four suits, which the engine holds only against a picked winner.
        (2, {"cards_1": 3, "denari": 2, **best("7 7 7 7", "6 6 6 6")}, {"cards_1": 4}),
    ],
)
def test_a_stored_hand_that_implies_the_impossible_says_so_and_can_be_mended(sides, stored, mend):
    (given, read), (_, mended) = ask("read", [case(sides, PLAIN, each) for each in (stored, stored | mend)])
    assert refusals(given["fields"], sides, PLAIN, stored=True) == []
    assert [problem["code"] for problem in read["problems"]] == refusals(given["fields"], sides, PLAIN) != []
    assert mended["problems"] == refusals(mended["entry"], sides, PLAIN) == []


def test_an_impossible_hand_is_stopped_as_the_server_stops_it():
    cases = []
    for setup, fields, point, code in IMPOSSIBLE:
        switches = {name: name in setup for name in ("napola", "re_bello", "by_sevens")}
        rules = HouseRules(**switches, deck=setup.get("deck", 40), game=setup.get("game", "scopa"))
        cases.append(case(int(setup.get("table", 2)), rules, fields, point=point, code=code))
    for given, read in ask("read", cases):
        point, code = given["point"], given["code"]
        if code in ("napola-not-in-deck", "napola-side-missing", "points-alone"):
            # The form has no place for these answers, so they are not sent.
            assert "napola_run" not in read["entry"]
            assert refusals(read["entry"], given["sides"], HouseRules.from_code(given["rules"])) == []
        elif code.endswith("-missing") and code != "seven-missing":
            assert read["unanswered"] == [point], given
        else:
            assert (point, code) in [(each["point"], each["code"]) for each in read["problems"]], given


@pytest.mark.parametrize("script", ["score", "calculator"])
def test_every_problem_has_words_and_fills_their_blanks(doubtful, script):
    words = json.loads(script_data(script))["words"]
    problems = [problem for _, read in doubtful for problem in read["strictly"]]
    for problem in problems:
        for blank in re.findall(r"%\((\w+)\)", words[problem["code"]]):
            assert problem.get("side" if blank == "name" else blank) is not None, problem
        assert problem.get("suit", SUITS[0]) in words
    met = {problem["code"] for problem in problems}
    known = {code for *_, code in IMPOSSIBLE if not re.search("-missing|napola-not-in-deck|-alone", code)}
    assert met >= known if ALL_SEEDS else len(met & known) > len(known) / 2


@pytest.mark.parametrize("rules", [PLAIN, HouseRules(win_by_two=True, game="escoba")])
def test_the_provisional_winner_is_the_engines(rules):
    totals = [each for sides in (2, 3, 4) for each in product(range(9, 14), repeat=sides)]
    cases = [case(len(each), rules, totals=each, target=target) for each in totals for target in (11, 12)]
    for given, winner in ask("winner", cases):
        assert (
            winner == standing([given["totals"]], given["sides"], given["target"], lead=rules.lead).winner
        ), given
