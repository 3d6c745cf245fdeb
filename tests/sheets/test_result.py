import html
import json
import re

import pytest

from tests.support.hands import REFERENCE, one_point, sweep
from tests.support.sheets import Sheet, words


def result_of(sheet):
    return [html.unescape(line) for line in re.findall(r'data-line="([^"]*)"', sheet.get().text)]


@pytest.mark.parametrize(
    ("table", "line"),
    [
        ("2", 'Beto wins 11–0 against "Anna" at Scopa.'),
        ("3", 'Beto wins 11–1–0 against Cy and "Anna" at Scopa.'),
        ("2v2", 'Beto & Di win 11–0 against "Anna" & Cy at Scopa.'),
    ],
)
def test_the_result_names_the_others_in_the_order_of_the_score(client, table, line):
    sheet = Sheet.new(client, table=table, player_1='"Anna"', player_3="Cy", player_4="Di")
    assert result_of(sheet) == []
    sheet.play(*[one_point(3)] * (table == "3"), sweep(2, 7))
    assert result_of(sheet) == result_of(sheet.viewer()) == [f"{line} With 7\xa0scopas in one hand."]


def test_a_game_ended_early_says_so(sheet):
    sheet.play(REFERENCE).do("end/", winner=2)
    assert result_of(sheet) == ["Beto wins 3–4 against Anna at Scopa. The table ended the game early."]


@pytest.mark.parametrize(
    ("hands", "story"),
    [
        ([{"points_1": 3, "points_2": 8}, {"points_1": 8, "points_2": 1}], "A comeback from 3–8."),
        ([sweep(1)] * 3, "Never behind, from the first hand to the last."),
        ([one_point(2), *[sweep(1)] * 3], "Won by 11 points."),
        ([sweep(1), sweep(1, 3)], "With 3 scopas in one hand."),
        ([{"points_1": 4}] * 3, "Won by 12 points."),
        ([{"points_1": 11, "points_2": 10}], "Won by 1 point."),
    ],
)
def test_a_won_game_tells_a_story_that_its_hands_bear_out(sheet, hands, story):
    assert story in words(sheet.play(*hands).get())


def picture_of(response):
    return json.loads(re.search(r"data-picture='([^']*)'", response.text)[1])


def test_the_picture_has_the_game_and_the_evening(sheet):
    picture = picture_of(sheet.won(2).rematch().won(2).rematch().play(sweep(2), sweep(1, 7)).get())
    assert [(row["name"], row["figure"], row["leads"]) for row in picture["rows"]] == [
        ("Anna", 11, True),
        ("Beto", 4, False),
    ]
    assert picture["lines"] == ["A comeback from 0–4.", "That evening: Anna 1, Beto 2"]


def test_the_standings_have_a_picture_for_each_period(clock, sheet):
    sheet.won(2)
    clock.wait(days=7)
    sheet.line_up("Anna", "Cy").won().rematch().won()
    for period, rows in (
        ("all", [(1, "Anna", 2), (2, "Beto", 1), (3, "Cy", 0)]),
        ("tonight", [(1, "Anna", 2), (2, "Cy", 0)]),
    ):
        picture = picture_of(sheet.get(f"series/?period={period}"))
        assert [(row["rank"], row["name"], row["figure"]) for row in picture["rows"]] == rows
