"""Two phones save the same hand."""

import pytest

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import refusal, words

MINE = sweep(2)


@pytest.fixture
def sheet(sheet):
    return sheet.play(REFERENCE)


def test_the_same_result_passes_however_it_was_counted(sheet):
    assert sheet.save(cards_1="", cards=1).status_code == 303
    assert [hand["entry"]["cards_1"] for hand in sheet.export()["hands"]] == [23]


def test_the_same_totals_from_other_points_do_not(sheet):
    assert refusal(sheet.save(settebello=2, primiera=1)) == (409, "taken")


def test_another_result_shows_what_differs(sheet):
    response = sheet.save(MINE)
    assert refusal(response) == (409, "taken")
    page = words(response)
    assert (
        "Theirs Mine Cards Anna 23–17 Beto Denari Anna 6–4 Beto Settebello Anna Beto Scopas 1–2 0–0" in page
    )
    assert "The same hand theirs is right The same hand mine is right Two hands mine came after" in page


@pytest.mark.parametrize(
    ("clash", "points"), [("keep:1:1", [[4, 3]]), ("replace:1:1", [[1, 6]]), ("next:1:1", [[4, 3], [0, 4]])]
)
@pytest.mark.parametrize("request_id", ["mine", ""])
def test_each_answer_applies_once(sheet, clash, points, request_id):
    for _ in range(2):
        assert sheet.save(MINE, clash=clash, request_id=request_id).status_code == 303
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


def test_the_next_hand_is_compared_with_one_saved_there_too(sheet):
    sheet.play(MINE)
    assert sheet.save(MINE, clash="next:1:1").status_code == 303
    assert "Another phone saved hand 2" in words(sheet.save(sweep(1), clash="next:1:1"))
    assert sheet.points() == [[4, 3], [0, 4]]
    sheet.save(sweep(1), clash="replace:2:1")
    assert sheet.points() == [[4, 3], [4, 0]]


def test_a_hand_that_is_ahead_may_become_the_next(sheet):
    assert 'value="next:1:0"' in sheet.save(MINE, number=5).text
    sheet.save(MINE, number=5, clash="next:1:0")
    assert sheet.points() == [[4, 3], [0, 4]]


def test_a_withdrawn_hand_goes_whether_it_had_arrived_or_not(sheet):
    sheet.save(MINE, number=2, request_id="arrived")
    sheet.do("hands/withdraw/", request_ids="arrived")
    sheet.do("hands/withdraw/", request_ids="slow")
    sheet.save(MINE, number=2, request_id="slow")
    assert sheet.points() == [[4, 3]]


@pytest.mark.parametrize("withdrawn", ["mine", "theirs"])
def test_a_hand_that_another_phone_saved_too_is_not_withdrawn(sheet, withdrawn):
    for request_id in ("mine", "theirs"):
        sheet.save(MINE, number=2, request_id=request_id)
    sheet.do("hands/withdraw/", request_ids=withdrawn)
    assert sheet.points() == [[4, 3], [0, 4]]
