"""The hand form as questions or as just the points, without a script."""

import re

import pytest

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, error_beside

QUESTIONS = ["scopas", "cards", "denari", "settebello", "primiera", "extra"]
POINTS = ["scopas", "points"]


def rows(response):
    return re.findall(r'class="point" data-point="(\w+)">', response.text)


def test_a_device_keeps_its_form_until_it_changes_back(sheet, new_client):
    assert sheet.get("?entry=points")["Location"] == sheet.path
    page = Sheet.new(sheet.client).get()
    assert (rows(page), page.cookies["entry"].value) == (POINTS, "points")
    assert rows(Sheet(new_client(), sheet.path).get()) == QUESTIONS
    assert rows(sheet.get("?entry=other")) == POINTS
    sheet.get("?entry=questions")
    assert rows(sheet.get()) == QUESTIONS


def test_blank_points_are_asked_for_in_their_own_form(sheet):
    refused = sheet.save({"entry": "points", "points_1": "", "points_2": ""})
    assert "Enter its points" in error_beside(refused, "points")
    assert rows(refused) == POINTS and f'href="{sheet.path}?entry=questions"' in refused.text


def test_a_correction_opens_in_its_hands_form_and_takes_only_the_scopas_to_the_other(sheet):
    sheet.play(REFERENCE, {"points_1": 2}).get("?entry=points")
    assert [rows(sheet.get(f"hands/{serial}/")) for serial in (1, 2)] == [QUESTIONS, POINTS]
    assert rows(sheet.get("hands/2/?entry=questions")) == QUESTIONS
    switched = sheet.get("hands/1/?entry=points")
    assert rows(switched) == POINTS
    assert 'name="scopas_2" value="2"' in switched.text and 'name="cards_1" value=""' in switched.text


def test_other_points_are_folded_until_the_table_has_used_them(sheet):
    opened = '<details class="others" open>'
    assert opened not in sheet.play({**sweep(1), "extra_1": 0}).get().text
    assert opened in sheet.play({**sweep(2), "extra_1": 2}).get().text


@pytest.mark.parametrize(
    ("game", "ranks"), [("scopa", []), ("chkobba", ["sevens", "sixes"]), ("escoba", ["sevens"])]
)
def test_the_form_has_boxes_for_the_ranks_in_play(client, game, ranks):
    assert re.findall(r'name="(sevens|sixes)_1"', Sheet.new(client, game=game).get().text) == ranks


def test_a_messages_words_follow_the_house_rules(sheet):
    assert "sevens-too-few" not in sheet.get().text
    sheet.do("settings/", was_house_rules="plain", by_sevens="on")
    assert "seven of coins" in sheet.state()["messages"]["sevens-too-few"]
