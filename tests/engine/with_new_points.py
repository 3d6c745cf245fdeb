"""A script that test_new_point.py runs, beside a copy of `scoring` that has its four new points."""

import csv
from random import Random

import django

django.setup()
# ruff: noqa: E402

from django.core.management import call_command
from django.test import Client

from scoring.engine import HouseRules
from tests.js.ask_core import all_about, as_text, ask, case, refusals, scored
from tests.support.deals import Deal
from tests.support.hands import REFERENCE, best
from tests.support.sheets import Sheet, error_beside, refusal, words

RULES = HouseRules(napola=True, re_bello=True)
HAND = REFERENCE | {
    "re_bello": 1,
    "king_of_cups": 2,
    "swords_1": 4,
    "ladder": 2,
    "ladder_run": 3,
    "bonus_1": 30,
}
IMPOSSIBLE = [
    ({"king_of_cups": ""}, "king_of_cups"),
    (best(". . . .", ". - . ."), "primiera"),
    ({"cards_1": 30, "denari_1": 6}, "king_of_cups"),
    ({"swords_2": 7}, "swords"),
    ({"swords_1": 8}, "ladder"),
    ({"ladder_run": ""}, "ladder"),
]


def the_sheet_checks_scores_shows_exports_and_imports_them():
    call_command("migrate", verbosity=0)
    sheet = Sheet.new(Client(headers={"Accept-Language": "en"}), re_bello="on", napola="on", target=200)
    for change, point in IMPOSSIBLE:
        answer = sheet.save(HAND | change)
        assert refusal(answer) == (422, "invalid") and error_beside(answer, point), change
    assert sheet.play(HAND).totals() == [35, 9]
    assert "Who has the ladder?" in words(sheet.get())
    exported = sheet.get("export.json").content
    assert Sheet.imported(sheet.client, exported).get("export.json").content == exported
    [row] = csv.DictReader(sheet.get("export.csv").text.splitlines())
    taken = [row[f"{point} (Beto)"] for point in ("King of cups", "Swords", "Ladder", "Bonus")]
    assert taken == ["2", "1", "3", "0"], row
    assert Sheet.new(sheet.client).play(HAND).totals() == [34, 3], "three of them need their house rule"


def the_phone_scores_and_stops_as_the_engine_does():
    changes = [{}, *(change for change, _ in IMPOSSIBLE)]
    whole, *wrong = (read for _, read in ask("read", [case(2, RULES, HAND | each) for each in changes]))
    assert (whole["points"], whole["strictly"], whole["unanswered"]) == ([35, 9], [], []), whole
    for read in wrong:
        # The phone mends some slips before it sends a hand, such as a count that another one gives.
        assert bool(read["strictly"] or read["unanswered"]) == bool(refusals(read["entry"], 2, RULES)), read


def the_guide_asks_for_them():
    random = Random(2)
    deals = [Deal.random(random, random.choice([2, 3]), RULES) for _ in range(20)]
    cases = [case(len(deal.piles), RULES, truth=as_text(all_about(deal))) for deal in deals]
    for deal, (_, end) in zip(deals, ask("truthful", cases), strict=True):
        assert (end["stuck"], refusals(end["entry"], len(deal.piles), RULES)) == (None, []), end
        assert (10, "cups") in deal.piles[int(end["entry"]["king_of_cups"]) - 1], end
        assert end["points"] == list(scored(end["entry"], len(deal.piles), RULES).points), end


the_sheet_checks_scores_shows_exports_and_imports_them()
the_phone_scores_and_stops_as_the_engine_does()
the_guide_asks_for_them()
