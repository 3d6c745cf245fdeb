import re

import pytest

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, error_beside, refusal, words


def test_names_target_and_first_dealer_change_at_any_time(sheet):
    sheet.play(sweep(1, 7)).do("settings/", player_2="Zoé", target=21, first_dealer=2)
    page = words(sheet.get())
    assert "Anna 11 – Zoé 0" in page and "Anna deals" in page and "wins!" not in page


def test_a_form_left_open_does_not_undo_another_phones_change(sheet):
    sheet.do("settings/", target=21)
    sheet.do("settings/", target=11, was_target=11, player_1="Ada", was_player_1="Anna")
    export = sheet.export()
    assert (export["target"], export["sides"][0]["players"]) == (21, ["Ada"])


@pytest.mark.parametrize(("asked", "target"), [(11, 21), (21, 21), (31, 31)])
def test_playing_on_only_raises_the_target(sheet, asked, target):
    sheet.do("settings/", target=21)
    sheet.do("play-on/", target=asked)
    assert sheet.export()["target"] == target


@pytest.mark.parametrize("asked", ["", "201", "2 1"])
def test_playing_on_needs_a_target(sheet, asked):
    assert refusal(sheet.post("play-on/", target=asked)) == (422, "invalid")


def test_a_bad_change_keeps_the_form_and_stores_nothing(sheet):
    response = sheet.post("settings/", player_1="Ada", target="999")
    assert refusal(response) == (422, "invalid")
    assert 'value="Ada"' in response.text and "“999” is too large" in words(response)
    assert sheet.export()["sides"][0]["players"] == ["Anna"]


def test_house_rules_apply_from_the_next_hand_and_each_hand_keeps_its_own(sheet):
    sheet.play(REFERENCE).do("settings/", was_house_rules="plain", napola="on", re_bello="on")
    sheet.play({**sweep(1), "re_bello": 2, "napola": 2, "napola_run": 3})
    sheet.do("hands/1/", version=1, **sweep(2))
    first, second = sheet.export()["hands"]
    assert (first["points"], first["house_rules"]["napola"]) == ([0, 4], False)
    assert (second["points"], second["house_rules"]["napola"]) == ([4, 4], True)
    assert (second["awards"]["napola"], second["awards"]["re_bello"]) == (2, 2)


def test_an_unsent_hand_keeps_the_rules_that_it_was_entered_under(sheet):
    sheet.do("settings/", was_house_rules="plain", deck=36)
    sheet.play({**REFERENCE, "cards_2": 17, "house_rules": "plain"})
    assert sheet.export()["hands"][0]["house_rules"]["deck"] == 40


@pytest.mark.parametrize(
    ("setup", "anchor", "fields"),
    [
        ({"napola": "on"}, "napola", {"napola"}),
        ({"re_bello": "on"}, "re-bello", {"re_bello"}),
        ({"missing_suit_zero": "on"}, "missing-suit", set()),
        ({"deck": 36}, "deck-36", set()),
    ],
)
def test_the_sheet_links_to_its_house_rules_and_only_they_add_to_the_form(client, setup, anchor, fields):
    page = Sheet.new(client, **setup).get().text
    assert f'href="/en/rules/#{anchor}"' in page.partition('class="house-rules"')[2]
    shown = set(re.findall(r'class="point" data-point="(\w+)">', page))
    assert shown == {"cards", "denari", "settebello", "primiera", "scopas", "extra", *fields}


def test_a_game_can_be_ended_now_and_that_undone(sheet):
    sheet.play(REFERENCE).do("end/", winner=2)
    assert sheet.export()["winner"] == 2
    assert "Beto wins! 3–4 The table ended the game early." in words(sheet.get())
    assert refusal(sheet.save(number=2)) == (409, "game-over")
    sheet.do("end/", winner="none")
    assert sheet.play(REFERENCE).export()["winner"] is None


@pytest.mark.parametrize("winner", ["", "3", "tie"])
def test_the_winner_must_be_a_side(sheet, winner):
    assert refusal(sheet.post("end/", winner=winner)) == (422, "invalid")


def test_a_game_that_was_won_meanwhile_is_not_ended_again(sheet):
    assert refusal(sheet.play(sweep(1, 7)).post("end/", winner=2)) == (409, "game-over")
    sheet.do("settings/", target=21)
    assert sheet.export()["winner"] is None


# What the options page posts when nothing on it was touched.
OPTIONS = {"player_1": "Anna", "player_2": "Beto", "target": "11", "first_dealer": "1"}
OPTIONS |= {f"was_{name}": value for name, value in OPTIONS.items()} | {"was_house_rules": "plain"}


def test_ending_early_saves_the_options_that_come_along(sheet, client):
    sheet.do("end/", winner=2, **OPTIONS | {"player_2": "Zoé", "target": 21, "re_bello": "on"})
    export = sheet.export()
    assert (export["winner"], export["sides"][1]["players"], export["target"]) == (2, ["Zoé"], 21)
    assert export["house_rules"]["re_bello"]
    assert 'value="Zoé"' in client.get("/").text


def test_ending_early_does_not_undo_another_phones_change(sheet):
    sheet.do("settings/", player_1="Ada")
    sheet.do("end/", winner=1, **OPTIONS)
    assert "Ada wins!" in words(sheet.get())


def test_a_winner_alone_changes_nothing_else(client):
    sheet = Sheet.new(client, target=21, first_dealer=2, napola="on")
    before, revision = sheet.export(), sheet.revision()
    assert "table" not in sheet.do("end/", winner=2).cookies
    assert sheet.export() == before | {"winner": 2, "called_winner": 2}
    assert sheet.revision() == revision + 1


@pytest.mark.parametrize(
    ("typed", "place", "message"),
    [
        ({"player_2": "x" * 41}, "2", "This name has 41 characters"),
        ({"target": "other", "other_target": "4"}, "target", "the score gives the game to somebody else"),
    ],
)
def test_a_bad_option_is_refused_beside_its_field_and_the_game_goes_on(sheet, typed, place, message):
    before = sheet.play(REFERENCE).export()
    response = sheet.post("end/", winner=2, **OPTIONS | {"player_1": "Ada"} | typed)
    assert refusal(response) == (422, "invalid")
    assert message in error_beside(response, place) and 'value="Ada"' in response.text
    assert f"?next={sheet.path}settings/" in response.text
    assert sheet.export() == before


def test_a_game_that_was_won_meanwhile_leaves_the_typed_name_in_the_form(sheet):
    response = sheet.play(sweep(1, 7)).post("end/", winner=2, **OPTIONS | {"player_2": "Zoé"})
    assert refusal(response) == (409, "game-over")
    assert "won meanwhile" in words(response) and 'value="Zoé"' in response.text
