"""Hands written as points, other points, the sevens, winning by two, Chkobba and Escoba."""

import csv

import pytest

from tests.support.hands import REFERENCE, by_side, one_point, sweep
from tests.support.sheets import Sheet, refusal, upload, words

SEVENS = {"cards": 1, "denari": 1, "settebello": 1}


def columns(sheet):
    headings, *rows = csv.reader(sheet.get("export.csv").text.splitlines())
    return dict(zip(headings, map(list, zip(*rows, strict=True)), strict=True))


def test_scopas_are_part_of_a_hand_written_as_points(sheet):
    sheet.do("scopas/", tap="a", side=1, serial=1)
    sheet.do("hands/", number=1, points_1=4, points_2=3, scopas_1=1, seen="a")
    sheet.play({"points_2": "7"})
    assert (sheet.points(), sheet.export()["open_scopas"]) == ([[4, 3], [0, 7]], [0, 0])
    assert sheet.export()["hands"][0]["entry"] == {**by_side("scopas", 1, 0), **by_side("points", 4, 3)}


def test_nothing_is_invented_about_such_a_hand(sheet):
    page = words(sheet.play({"points_1": 7, "points_2": 5, "scopas_1": 1}).get())
    assert "Who took which point was not noted" in page
    assert "Scopas 1 0 Written as points 6 5" in page and "A tie" not in page.partition("Hands")[2]
    assert not any(sheet.export()["hands"][0]["awards"].values())
    found = columns(sheet)
    assert [found[f"{name} (Anna)"] for name in ("Points", "Cards", "Scopas")] == [["7"], [""], ["1"]]


def test_the_chart_comes_with_the_third_hand(sheet):
    assert "is one step here" not in words(sheet.play({"points_1": 1}, {"points_2": 1}).get())
    assert "is one step here" in words(sheet.play({"points_1": 1}).get())


def test_a_correction_may_change_how_a_hand_is_written(sheet):
    sheet.play(REFERENCE).do("hands/1/", version=1, points_1=5, points_2=2)
    sheet.do("hands/1/", version=2, **sweep(2))
    assert [each["points"] for each in sheet.export()["hands"][0]["earlier"]] == [[4, 3], [5, 2]]
    assert sheet.export()["format"] == 2


@pytest.mark.parametrize(("points", "shown"), [((4, 3), "Both give the same"), ((3, 4), "Points 4–3 3–4")])
def test_two_scorers_compare_a_written_hand_by_its_points(sheet, points, shown):
    sheet.save(REFERENCE, scorer="a")
    assert shown in words(sheet.save(by_side("points", *points), scorer="b"))


def test_other_points_add_to_a_hand_and_show_only_where_there_are_any(sheet):
    assert "Other points (Anna)" not in columns(sheet.play(REFERENCE))
    sheet.play({**sweep(1), "extra_2": 5})
    assert (sheet.points()[1], columns(sheet)["Other points (Beto)"]) == ([4, 5], ["0", "5"])
    assert "+5 other 5" in words(sheet.get())


@pytest.mark.parametrize(
    "fields", [{"points_1": 201}, {**REFERENCE, "extra_1": 100}, {**REFERENCE, "sevens_1": 5}]
)
def test_a_number_past_its_limit_is_refused(sheet, fields):
    assert refusal(sheet.save(fields)) == (422, "invalid")


@pytest.mark.parametrize(
    ("setup", "counts", "winner"),
    [
        ({"by_sevens": "on"}, {"sevens_2": 3}, 2),
        ({"game": "chkobba"}, {"sevens_1": 2, "sixes_2": 3}, 2),
        ({"game": "chkobba"}, {"sevens_1": 2, "sixes_2": 2}, None),
        ({"game": "escoba"}, {"sevens_1": 2, "sixes_2": 3}, None),
        ({"by_sevens": "on", "table": 3}, {**by_side("sevens", 2, 2), **by_side("sixes", 0, 1, 3)}, 2),
    ],
)
def test_the_sevens_decide(client, setup, counts, winner):
    sheet = Sheet.new(client, **setup).play(SEVENS | counts)
    assert sheet.export()["hands"][0]["awards"]["primiera"] == winner


def test_winning_by_two(client):
    sheet = Sheet.new(client, win_by_two="on", table=3).play(by_side("points", 11, 3, 10))
    assert sheet.export()["winner"] is None
    assert sheet.play(one_point(1)).export()["winner"] == 1


@pytest.mark.parametrize("game", ["chkobba", "escoba"])
def test_another_game_has_its_target_and_keeps_to_its_rules(client, game):
    sheet = Sheet.new(client, game=game)
    sheet.do("settings/", was_house_rules=game, win_by_two="on")
    sheet.do("hands/", number=1, house_rules="plain", **SEVENS, sevens_1=3)
    assert [sheet.rematch().export()[name] for name in ("game", "target")] == [game, 21]
    for lacking in ({"napola": "on"}, {"re_bello": "on"}, {"deck": 36}):
        assert "has no Napola" in words(client.post("/new/", {"game": game, **lacking}))


@pytest.mark.parametrize(
    ("setup", "entry", "version"),
    [
        ({"napola": "on"}, {**REFERENCE, "extra_1": 0}, 1),
        ({}, {**REFERENCE, "extra_1": 3}, 2),
        ({}, {"points_1": 1, "scopas_1": 1}, 2),
        ({"win_by_two": "on"}, REFERENCE, 2),
        ({"by_sevens": "on"}, {**SEVENS, "sevens_1": 2, "sixes_1": 1}, 2),
        ({"game": "escoba"}, {**SEVENS, "sevens_1": 3}, 2),
    ],
)
def test_each_goes_through_export_and_import_in_the_oldest_format_that_holds_it(
    client, setup, entry, version
):
    sheet = Sheet.new(client, **setup).play(entry)
    for file in ("export.json", "series.json"):
        exported = sheet.get(file)
        assert exported.json()["format"] == version
        assert Sheet.at(client, upload(client, exported.content)).get(file).content == exported.content
    released = {"napola", "re_bello", "missing_suit_zero", "deck"}
    assert version == 2 or sheet.export()["house_rules"].keys() == released


def test_the_records_say_what_they_do_not_know(sheet):
    assert "written as points" not in words(sheet.get("series/"))
    page = (
        sheet.play({"points_1": 11, "points_2": 5})
        .rematch()
        .play({"points_1": 11, "points_2": 9})
        .get("series/")
    )
    assert "Some hands were written as points" in words(page)
    assert [name in page.text for name in ("11–5", "record-scopas", "record-comeback")] == [
        True,
        False,
        False,
    ]
