"""Two phones save the same hand."""

import pytest

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import refusal, words

MINE = sweep(2)


@pytest.fixture
def sheet(sheet):
    return sheet.play(REFERENCE)


def test_the_same_result_passes_however_it_was_counted(sheet):
    assert sheet.save(cards_1="", cards=1, denari_1=8).status_code == 303
    assert [hand["entry"]["cards_1"] for hand in sheet.export()["hands"]] == [23]


def test_the_same_totals_from_other_points_do_not(sheet):
    assert refusal(sheet.save(settebello=2, primiera=1)) == (409, "taken")


def test_another_result_shows_both_versions(sheet):
    response = sheet.save(MINE)
    assert refusal(response) == (409, "taken")
    page = words(response)
    assert "Theirs, on the sheet 4Anna" in page and "Mine 0Anna" in page
    assert "Keep theirs Replace it with mine Mine is the next hand" in page


@pytest.mark.parametrize(
    ("clash", "points"), [("keep", [[4, 3]]), ("replace:1:1", [[0, 4]]), ("next", [[4, 3], [0, 4]])]
)
def test_each_answer_applies_once(sheet, clash, points):
    for _ in range(2):
        assert sheet.save(MINE, clash=clash, request_id="mine").status_code == 303
    assert sheet.points() == points


def test_replacing_asks_again_about_a_third_version(sheet):
    sheet.do("hands/1/", version=1, **sweep(1))
    assert refusal(sheet.save(MINE, clash="replace:1:1")) == (409, "taken")


def test_a_phone_may_amend_its_own_unanswered_hand(sheet):
    sheet.save(sweep(1), number=2, request_id="first")
    sheet.do("hands/", number=2, request_id="second", amends="first", **MINE)
    assert sheet.points() == [[4, 3], [0, 4]]


def test_an_unsent_hand_is_still_next_after_an_earlier_one_was_removed(sheet):
    sheet.do("hands/1/remove/", version=1)
    sheet.do("hands/", number=2, serial=2, **MINE)
    assert sheet.points() == [[0, 4]]
