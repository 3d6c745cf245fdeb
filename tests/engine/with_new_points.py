"""Run by test_new_point.py, in a copy of the project that has its four new points."""

import csv
from random import Random

import pytest
from django.test import Client

from scoring.display.points import game_table, hand_table
from scoring.engine import Entry, HouseRules, check, score
from scoring.queries.games import open_game
from scoring.wording.problems import describe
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
        return {row.name: [cell.text for cell in row.cells] for row in table.rows}

    figures = {"King of cups": ["", ""], "Swords": ["4", "6"], "Ladder": ["", "3"], "Bonus": ["30", "0"]}
    taken = {"King of cups": ["0", "2"], "Swords": ["0", "1"], "Ladder": ["0", "3"], "Bonus": ["30", "0"]}
    assert figures.items() <= texts(hand_table(scored, game.names)).items()
    assert taken.items() <= texts(game_table([scored.score], game.names)).items()
    headings, cells = csv.reader(sheet.get("export.csv").text.splitlines())
    assert headings[-9:-6] == ["Winner of the game", "King of cups (Anna)", "King of cups (Beto)"]
    assert cells[-8:] == [cell for row in taken.values() for cell in row]


@pytest.mark.parametrize(
    ("change", "point", "code"),
    [
        ({"king_of_cups": None}, "king_of_cups", "king-of-cups-missing"),
        (best(". . . .", ". - . ."), "primiera", "cups-without-best-cup"),
        ({"cards_1": 30, "denari_1": 6}, "king_of_cups", "cups-needed"),
        ({"swords_2": 7}, "swords", "swords-sum"),
        ({"swords": 1}, "swords", "pick-contradicted"),
        ({"swords_1": 8}, "ladder", "swords-needed"),
        ({"ladder_run": None}, "ladder", "ladder-run-missing"),
        (best(". . 2 .", ". . . ."), "ladder", "ladder-holds-best-sword"),
    ],
)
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
