import html
import re

import pytest

from tests.support.hands import REFERENCE, one_point, sweep
from tests.support.sheets import Sheet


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
    assert result_of(sheet) == result_of(sheet.viewer()) == [line]


def test_a_game_ended_early_says_so(sheet):
    sheet.play(REFERENCE).do("end/", winner=2)
    assert result_of(sheet) == ["Beto wins 3–4 against Anna at Scopa. The table ended the game early."]
