"""Run by test_new_point.py, in a copy of the project that has its four new points."""

import csv
from random import Random

import pytest
from django.test import Client

from scoring.common.wording.problems import describe
from scoring.engine import Entry, HouseRules, check, score
from scoring.sheets.display.points import game_table, hand_table
from scoring.sheets.queries import open_game
from tests.js.ask_core import all_about, as_text, ask, case, refusals, scored
from tests.support.deals import Deal
from tests.support.hands import REFERENCE, best
from tests.support.sheets import Sheet, refusal, upload, words

ALL = HouseRules(napola=True, re_bello=True)
KINGS = {**REFERENCE, "re_bello": 1, "king_of_cups": 2}
EVERYTHING = {**KINGS, "swords_1": 4, "ladder": 2, "ladder_run": 3, "bonus_1": 30}


@pytest.fixture
def client(db):
    return Client(headers={"Accept-Language": "en"})


def test_a_holder_is_read_scored_stored_exported_and_imported(client):
    sheet = Sheet.new(client, re_bello="on")
    for wrong in ("", "3", "tie"):
        assert refusal(sheet.save({**KINGS, "king_of_cups": wrong})) == (422, "invalid")
    sheet.play(KINGS)
    assert sheet.totals() == [5, 5]
    document = sheet.export()
    (hand,) = document["hands"]
    assert (hand["entry"]["king_of_cups"], hand["awards"]["king_of_cups"]) == (2, 2)
    exported = sheet.get("export.json").content
    assert Sheet.imported(client, exported).get("export.json").content == exported
    del hand["entry"]["king_of_cups"]
    assert "King of cups: the answer is missing." in words(upload(client, document))


def test_a_point_is_left_out_when_its_rule_is_off(client):
    document = Sheet.new(client).play(KINGS).export()
    (hand,) = document["hands"]
    assert (hand["points"], "king_of_cups" in hand["entry"]) == ([4, 3], False)
    hand["entry"]["king_of_cups"] = 2
    assert "“king_of_cups” does not belong" in words(upload(client, document))


def test_every_kind_reaches_the_tables_and_the_files(client):
    sheet = Sheet.new(client, re_bello="on", napola="on").play(EVERYTHING)
    assert Sheet.imported(client, sheet.export()).points() == [[35, 9]]
    game = open_game(sheet.key)
    scored = game.hands[0].now

    def texts(table):
        return {row.name: ["" if figure is None else str(figure) for figure in row.figures] for row in table}

    figures = {"King of cups": ["", ""], "Swords": ["4", "6"], "Ladder": ["", "3"], "Bonus": ["30", "0"]}
    taken = {"King of cups": ["0", "2"], "Swords": ["0", "1"], "Ladder": ["0", "3"], "Bonus": ["30", "0"]}
    assert figures.items() <= texts(hand_table(scored, game.names)).items()
    assert taken.items() <= texts(game_table([scored.score], game.names, game.words)).items()
    headings, cells = csv.reader(sheet.get("export.csv").text.splitlines())
    assert headings[-9:-6] == ["Winner of the game", "King of cups (Anna)", "King of cups (Beto)"]
    assert cells[-8:] == [cell for row in taken.values() for cell in row]


IMPOSSIBLE = [
    ({"king_of_cups": None}, "king_of_cups", "king-of-cups-missing"),
    (best(". . . .", ". - . ."), "primiera", "cups-without-best-cup"),
    ({"cards_1": 30, "denari_1": 6}, "king_of_cups", "cups-needed"),
    ({"swords_2": 7}, "swords", "swords-sum"),
    ({"swords": 1}, "swords", "pick-contradicted"),
    ({"swords_1": 8}, "ladder", "swords-needed"),
    ({"ladder_run": None}, "ladder", "ladder-run-missing"),
    (best(". . 2 .", ". . . ."), "ladder", "ladder-holds-best-sword"),
]


@pytest.mark.parametrize(("change", "point", "code"), IMPOSSIBLE)
def test_what_cannot_have_happened_is_refused_in_words(change, point, code):
    problems = check(Entry.from_fields(EVERYTHING | change, 2), ALL)
    assert (point, code) in [(problem.point, problem.code) for problem in problems]
    assert describe(problems, ("Anna", "Beto"))[point]


def test_a_real_deal_is_never_refused():
    random = Random(1)
    for _ in range(1000):
        deal = Deal.random(random, random.choice([2, 3, 6]), ALL)
        entry = Entry.from_fields(deal.told(random), len(deal.piles))
        assert check(entry, ALL) == []
        assert (10, "cups") in deal.piles[score(entry, ALL).awards["king_of_cups"] - 1]


def test_the_phone_scores_the_new_points_as_the_engine_does():
    ((_, read),) = ask("read", [case(2, ALL, EVERYTHING)])
    assert (read["points"], read["strictly"], read["unanswered"]) == ([35, 9], [], [])


def test_the_phone_stops_what_the_engine_refuses():
    entries = [EVERYTHING | change for change, _, _ in IMPOSSIBLE]
    given = [{name: value for name, value in entry.items() if value is not None} for entry in entries]
    for asked, read in ask("read", [case(2, ALL, fields) for fields in given]):
        # The phone mends some slips before it sends a hand, such as a count that another one gives.
        stopped = read["strictly"] or read["unanswered"]
        assert bool(stopped) == bool(refusals(read["entry"], 2, ALL)), asked


def test_the_guide_asks_for_the_new_points():
    random = Random(2)
    deals = [Deal.random(random, random.choice([2, 3]), ALL) for _ in range(100)]
    cases = [case(len(deal.piles), ALL, truth=as_text(all_about(deal))) for deal in deals]
    for deal, (_, end) in zip(deals, ask("truthful", cases), strict=True):
        assert (end["stuck"], refusals(end["entry"], len(deal.piles), ALL)) == (None, [])
        assert (10, "cups") in deal.piles[int(end["entry"]["king_of_cups"]) - 1]
        assert end["points"] == list(scored(end["entry"], len(deal.piles), ALL).points)
