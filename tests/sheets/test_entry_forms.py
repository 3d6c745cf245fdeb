"""The hand form as questions or as just the points, without a script."""

import html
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


def hidden(response, name):
    return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', response.text)[1])


def yes(response):
    return html.unescape(re.search(r'name="agreed" value="([^"]+)">Yes, save it', response.text)[1])


@pytest.mark.parametrize(("route", "place"), [("hands/", {"number": 2}), ("hands/1/", {"version": 1})])
def test_43_points_are_asked_about_first(sheet, route, place):
    asked = sheet.play(REFERENCE).post(route, **place, points_1=43, agreed="")
    assert "43 points in one hand?" in asked.text
    assert "34 points in one hand?" in sheet.post(route, **place, points_1=34, agreed=yes(asked)).text
    assert sheet.points() == [[4, 3]]
    sheet.do(route, **place, points_1=43, agreed=yes(asked))
    assert sheet.points()[-1] == [43, 0]


@pytest.mark.parametrize(
    ("rules", "entry", "field", "most"),
    [
        ({}, {}, "points_2", 11),
        ({}, {"scopas_2": 9}, "points_2", 13),
        ({"napola": "on", "re_bello": "on"}, {}, "points_2", 22),
        ({}, sweep(1), "extra_2", 20),
    ],
)
def test_what_a_hand_can_give_is_not_asked_about(client, rules, entry, field, most):
    sheet = Sheet.new(client, **rules)
    assert yes(sheet.save(entry | {field: most + 1}, agreed=""))
    assert sheet.save(entry | {field: most}, agreed="").status_code == 303


def test_a_program_is_taken_at_its_word(sheet):
    assert sheet.play({"points_1": 43}).points() == [[43, 0]]


def test_a_yes_outlasts_the_question_about_another_phones_hand(sheet):
    agreed = yes(sheet.save({"points_1": 43}, agreed=""))
    taken = sheet.play(REFERENCE).save({"points_1": 43}, agreed=agreed)
    assert (taken.status_code, hidden(taken, "agreed")) == (409, agreed)


@pytest.mark.parametrize(("route", "place"), [("hands/", {"number": 2}), ("hands/1/", {"version": 1})])
def test_each_form_keeps_its_answers_even_unreadable_ones(sheet, route, place):
    def switch(**fields):
        return sheet.post(route, **place, preview="other-form", scopas_1=1, **fields)

    sheet.play(REFERENCE)
    points = switch(entry="questions", cards_1="2x", settebello=2)
    assert (rows(points), hidden(points, "cards_1"), hidden(points, "scopas_1")) == (POINTS, "", "1")
    questions = switch(entry="points", points_2=5, set_aside=hidden(points, "set_aside"))
    assert (rows(questions), hidden(questions, "cards_1")) == (QUESTIONS, "2x")
    assert 'name="settebello" value="2" checked' in questions.text
    assert hidden(switch(entry="questions", set_aside=hidden(questions, "set_aside")), "points_2") == "5"
    assert rows(sheet.get()) == (POINTS if route == "hands/" else QUESTIONS)
