"""A setting never rewrites the past unasked."""

import re

import pytest

from tests.support.sheets import Sheet, refusal, words


def points(*hands):
    return [{"points_1": first, "points_2": second} for first, second in hands]


def standing(sheet):
    export = sheet.export()
    return [side["total"] for side in export["sides"]], export["winner"]


@pytest.fixture
def unticked(client):
    """8–8, 11–10, 12–12 and 13–14 while winning by two."""
    sheet = Sheet.new(client, win_by_two="on").play(*points((8, 8), (3, 2), (1, 2), (1, 2)))
    sheet.do("settings/", was_house_rules="win_by_two", agreed="")
    return sheet


def test_play_goes_on_when_winning_by_two_is_dropped(unticked):
    assert standing(unticked) == ([13, 14], None)
    assert standing(unticked.play(*points((2, 0)))) == ([15, 14], 1)


def test_a_won_game_stays_won_when_winning_by_two_is_ticked(sheet):
    sheet.play(*points((11, 10))).do("settings/", was_house_rules="plain", win_by_two="on", agreed="")
    assert standing(sheet) == ([11, 10], 1)
    assert standing(sheet.rematch().play(*points((11, 10)))) == ([11, 10], None)


@pytest.mark.parametrize("file", ["export.json", "series.json"])
def test_such_a_game_exports_as_format_3_and_comes_back_the_same(unticked, client, file):
    exported = unticked.get(file)
    assert exported.json()["format"] == 3
    assert Sheet.imported(client, exported.content).get(file).content == exported.content


def test_an_export_of_format_2_keeps_its_winner(unticked, client):
    """Its sheet's rule judged every hand."""
    sheet = Sheet.imported(client, unticked.export() | {"format": 2})
    assert (standing(sheet), sheet.export()["format"]) == (([11, 10], 1), 2)


@pytest.mark.parametrize(
    ("target", "route", "fields", "said", "after"),
    [
        (
            21,
            "settings/",
            {"target": 11},
            "to Anna, after hand 1. 1 later hand would not count",
            ([11, 2], 1),
        ),
        (21, "end/", {"target": 11, "winner": 1}, "1 later hand would not count", ([11, 2], 1)),
        (12, "settings/", {"target": 21}, "Nobody would have won yet", ([12, 7], None)),
    ],
)
def test_another_result_is_shown_before_it_is_made(client, target, route, fields, said, after):
    sheet = Sheet.new(client, target=target).play(*points((11, 2), (1, 5)))
    before = standing(sheet), sheet.revision()
    fields = {**fields, "was_house_rules": "plain", "player_2": "Bea"}
    page = sheet.post(route, **fields, agreed="")
    assert (refusal(page), (standing(sheet), sheet.revision())) == ((409, "other-result"), before)
    assert said in words(page) and 'value="Bea"' in page.text
    sheet.do(route, **fields, agreed=re.search(r'name="agreed" value="([^"]+)"', page.text)[1])
    assert standing(sheet) == after


def test_agreeing_to_one_result_is_not_agreeing_to_another(client):
    sheet = Sheet.new(client, target=21).play(*points((9, 2), (1, 9)))
    assert refusal(sheet.post("settings/", target=11, agreed="1:2")) == (409, "other-result")


def test_a_harmless_change_and_a_released_post_are_not_asked_about(client):
    sheet = Sheet.new(client, target=21).play(*points((11, 2), (1, 5)))
    sheet.do("settings/", target=15, agreed="")
    sheet.do("settings/", target=11)
    assert standing(sheet) == ([11, 2], 1)


def test_another_phones_version_keeps_the_hands_lead_and_its_history(client):
    sheet = Sheet.new(client, win_by_two="on").play(*points((11, 11)))
    mine = {"points_1": 11, "points_2": 10, "house_rules": "plain", "scorer": "b"}
    sheet.do("hands/", number=1, clash="replace:1:1", **mine)
    assert (standing(sheet), len(sheet.export()["hands"][0]["earlier"])) == (([11, 10], None), 1)
