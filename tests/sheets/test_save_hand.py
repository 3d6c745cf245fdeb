import re

import pytest
from django.utils import translation

from scoring.common.wording.problems import MESSAGES
from tests.support.hands import REFERENCE, WORKED_OUT, best, sweep
from tests.support.impossible import IMPOSSIBLE
from tests.support.sheets import Sheet, error_beside, refusal, words


def in_the_form(page):
    """What its boxes, its ticked buttons and its lists hold."""
    inputs = re.findall(r'<input name="(\w+)" value="([^"]*)"', page.text)
    radios = re.findall(r'name="(\w+)" value="([^"]*)" checked', page.text)
    lists = re.findall(
        r'<select name="(\w+)">(?:(?!</select>).)*?value="(\w+)" selected', page.text, re.DOTALL
    )
    return dict(inputs + radios + lists)


def test_a_good_post_goes_back_to_the_sheet(sheet):
    response = sheet.save(WORKED_OUT)
    assert (response.status_code, response["Location"]) == (303, sheet.path)
    assert sheet.totals() == [4, 3]
    (hand,) = sheet.export()["hands"]
    assert (hand["number"], hand["counted"], hand["primiera_totals"]) == (1, True, [73, 78])
    assert hand["awards"] == {"cards": 1, "denari": 1, "settebello": 1, "primiera": 2}


def test_the_history_says_who_won_which_point_and_why(client):
    sheet = Sheet.new(client, table="3", player_3="Carla")
    counts = {"cards_1": 17, "cards_2": 17, "denari_1": 4, "denari_2": 4, "scopas_3": 2}
    page = words(sheet.play(counts | best("7 7 7 -", "2 2 C 7", "6 6 6 -")).get())
    for reason in ("Anna 1 +1 settebello", "Beto 1 +1 primiera 55", "Carla 2 +2 2 scopas"):
        assert reason in page
    assert "A tie: nobody scores it." in page
    assert "Anna: out, for lack of batons (clubs)." in page


def test_a_preview_stores_nothing(sheet):
    assert "This hand would score: Anna +4" in words(sheet.save(preview=1))
    assert sheet.points() == []


@pytest.mark.parametrize(("setup", "fields", "point", "code"), IMPOSSIBLE)
def test_an_impossible_hand_gets_a_message_beside_its_field(client, new_client, setup, fields, point, code):
    sheet = Sheet.new(client, **setup)
    english, french = sheet.save(fields), Sheet(new_client("fr"), sheet.path).save(fields)
    assert refusal(english) == refusal(french) == (422, "invalid")
    with translation.override("en"):
        wording = max(re.split(r"%\(\w+\).", str(MESSAGES[code])), key=len)
    if setup.get("game") == "escoba":
        wording = wording.replace("coins", "oros")
    assert wording in error_beside(english, point)
    assert error_beside(french, point) not in ("", error_beside(english, point))
    kept = in_the_form(english)
    for name, value in fields.items():
        assert kept.get(name, "") == str(value) or code.endswith("not-in-deck")
    assert sheet.points() == []


@pytest.mark.parametrize("typed", [" 23 ", "023", "２３", "٢٣", "۲۳", "\u200f23\u00a0"])
def test_numbers_are_read_as_people_type_them(sheet, typed):
    sheet.play({**REFERENCE, "cards_1": typed})
    assert sheet.export()["hands"][0]["entry"]["cards_1"] == 23


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("2 3", "“2 3” is not a whole number"),
        ("23.5", "“23.5” is not a whole number"),
        ("2_3", "“2_3” is not a whole number"),
        ("²³", "“²³” is not a whole number"),
        ("2\x003", "“2 3” is not a whole number"),
        ("-1", "“-1” is negative"),
        ("41", "“41” is too large"),
        ("9" * 5000, "“99999999999999999999…” is too large"),
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_other_numbers_are_refused_by_name(sheet, typed, message):
    response = sheet.save(cards_1=typed)
    assert refusal(response) == (422, "invalid")
    assert message in error_beside(response, "cards")


@pytest.mark.parametrize(
    "fields",
    [
        {"number": ""},
        {"number": 0},
        {"settebello": 3},
        {"settebello": "tie"},
        {"best_1_cups": 8},
        {"request_id": "x" * 65},
        {"house_rules": "napola,deck_36"},
        {"seen": "<>"},
        {"clash": "next"},
    ],
)
def test_a_wrong_field_is_refused(sheet, fields):
    assert refusal(sheet.save(**fields)) == (422, "invalid")
    assert sheet.points() == []


def test_a_resent_form_stores_one_hand_and_wakes_no_phone(sheet):
    sheet.save(request_id="a")
    revision = sheet.revision()
    assert sheet.save(request_id="a").status_code == 303
    assert (sheet.points(), sheet.revision()) == ([[4, 3]], revision)


def test_a_request_id_outlives_its_hand(sheet):
    sheet.save(request_id="a")
    sheet.do("hands/1/remove/", version=1)
    assert sheet.save(request_id="a").status_code == 303
    assert sheet.points() == []


def test_the_winning_hand_may_be_resent(sheet):
    assert [sheet.save(sweep(1, 7), request_id="a").status_code for _ in range(2)] == [303, 303]
    assert sheet.points() == [[11, 0]]


def test_a_request_id_with_another_entry_is_refused_and_the_entry_kept(sheet):
    sheet.save(request_id="a")
    response = sheet.save(number=2, cards_1=25, request_id="a")
    assert refusal(response) == (409, "request-reused")
    assert 'name="cards_1" value="25"' in response.text


def test_a_refusal_uses_up_no_request_id(sheet):
    assert sheet.save(cards_2=1, request_id="a").status_code == 422
    assert sheet.save(request_id="a").status_code == 303


def test_only_the_next_hand_is_taken(sheet):
    assert refusal(sheet.save(number=2)) == (409, "not-next")


def test_no_hand_follows_the_winning_one(sheet):
    response = sheet.play(sweep(2, 7)).save(number=2)
    assert refusal(response) == (409, "game-over")
    assert "Beto wins!" in words(response) and 'name="cards_1" value="23"' in response.text


def test_a_sheet_holds_three_hundred_hands(client):
    response = Sheet.long(client, 300).save(number=301)
    assert refusal(response) == (409, "full")
    assert "it holds 300 hands at most" in words(response)


def test_level_leaders_play_on(sheet):
    level = {"cards": 1, "denari": 1, "settebello": 2, "primiera": 2, "scopas_1": 9, "scopas_2": 9}
    assert "everybody plays another hand" in words(sheet.play(level).get())
    assert sheet.play(REFERENCE).export()["winner"] == 1


def test_the_deal_goes_round_the_seats(client):
    sheet = Sheet.new(client, table="2v2", player_3="Carla", player_4="Dario", target=99)
    for dealer in ("Anna", "Beto", "Carla", "Dario", "Anna"):
        assert f"{dealer} deals" in words(sheet.get())
        sheet.play(REFERENCE)
