"""The two questions for posts that name their scorer. Truthful answers must end in the true score."""

import re

import pytest

from tests.support.hands import sweep
from tests.support.sheets import offered, refusal, words

OTHER_PRIMIERA = {"primiera": 2}


def tap(sheet, uid, side=1, serial=1, seen="", **fields):
    """The first letter of a tap's id is its phone."""
    sheet.do("scopas/", tap=uid, side=side, serial=serial, scorer=uid[0], seen=seen, **fields)


def save(sheet, scorer, entry, serial=1, seen="", **fields):
    return sheet.save(entry, number=serial, serial=serial, scorer=scorer, seen=seen, **fields)


def question(sheet):
    return re.search(r'formaction="/s/[^/]+/(hands/\d+/scopas/[^"]+)"', sheet.get().text)[1]


def answer(sheet, total):
    sheet.do(question(sheet), total=total)


@pytest.mark.parametrize("answered", ["before the save", "after the save"])
def test_an_answer_holds_when_the_hand_is_replaced(sheet, answered):
    tap(sheet, "a")
    tap(sheet, "b")
    if answered == "before the save":
        answer(sheet, 1)
    save(sheet, "a", sweep(1, 2), seen="a b")
    if answered == "after the save":
        answer(sheet, 1)
    theirs = sweep(1, 2) | OTHER_PRIMIERA
    clash = re.search(r'value="(replace:[^"]+)"', save(sheet, "b", theirs, seen="a b").text)[1]
    for _ in range(2):
        save(sheet, "b", theirs, seen="a b", clash=clash, request_id="b")
    assert (sheet.points(), offered(sheet)) == ([[4, 1]], [])


def test_an_answer_holds_against_a_correction_begun_before_it(sheet):
    tap(sheet, "a")
    tap(sheet, "b")
    save(sheet, "a", sweep(1, 2), seen="a b")
    answer(sheet, 1)
    sheet.do("hands/1/", version=1, scorer="b", clash="replace:1:2", **sweep(1, 2) | OTHER_PRIMIERA)
    assert sheet.points() == [[4, 1]]


def test_two_scopas_that_both_phones_tapped(sheet):
    for uid in ("a1", "b1", "a2", "b2"):
        tap(sheet, uid)
    assert offered(sheet) == [2, 3, 4]
    answer(sheet, 2)
    assert (sheet.export()["open_scopas"], offered(sheet)) == ([2, 0], [])


def test_a_typed_scopa_that_another_phone_tapped(sheet):
    tap(sheet, "b", age=60)
    assert save(sheet, "plain-form", sweep(1, 1)).status_code == 303
    assert (sheet.points(), offered(sheet)) == ([[5, 0]], [1, 2])
    answer(sheet, 1)
    assert (sheet.points(), sheet.export()["open_scopas"], offered(sheet)) == ([[5, 0]], [0, 0], [])


@pytest.mark.parametrize("answers", [["next"], [0, 1]])
def test_a_tap_made_after_an_unsent_hand_reaches_the_next_one(sheet, answers):
    tap(sheet, "b")
    save(sheet, "a", sweep(1), age=300)
    assert "It was in hand 2" in words(sheet.get())
    for total in answers:
        answer(sheet, total)
    assert (sheet.points(), sheet.export()["open_scopas"], offered(sheet)) == ([[4, 0]], [1, 0], [])


@pytest.mark.parametrize("mine", [{"cards_1": 21}, {"age": 600}, {"age": "1798000000"}])
def test_the_same_winners_are_not_taken_for_the_same_hand(sheet, mine):
    save(sheet, "b", sweep(2, 1) | {"cards": 1, "cards_1": 28})
    entry = sweep(2, 1) | {"cards": 1} | mine
    assert refusal(save(sheet, "a", entry)) == (409, "taken")
    save(sheet, "a", entry, clash="before:1:1")
    assert [hand["entry"].get("cards_1") for hand in sheet.export()["hands"]] == [mine.get("cards_1"), 28]


def test_a_hand_that_moves_on_is_safe_from_requests_about_its_old_place(sheet):
    save(sheet, "b", sweep(2), request_id="b")
    save(sheet, "a", sweep(1), clash="before:1:1", request_id="a")
    assert save(sheet, "b", sweep(2), request_id="b").headers["Marquoir-Serial"] == "2"
    assert refusal(sheet.post("hands/1/remove/", version=1)) == (409, "stale")
    assert sheet.points() == [[4, 0], [0, 4]]


@pytest.mark.parametrize(
    ("scorer", "age", "asked"), [("b", 0, True), ("a", 0, False), ("b", 600, False), ("", 0, False)]
)
def test_the_identical_hand_moments_later_from_another_phone(sheet, scorer, age, asked):
    save(sheet, "a", sweep(1), age=age)
    response = save(sheet, scorer, sweep(1), serial=2)
    assert ("Is yours the same hand?" in words(response)) == asked
    assert len(sheet.points()) == 2 - asked
    if asked:
        save(sheet, scorer, sweep(1), serial=2, clash="keep:1:1")
        assert sheet.points() == [[4, 0]]


def test_entries_that_differ_only_in_scopas_ask_only_for_the_total(sheet):
    save(sheet, "a", sweep(1, 1))
    assert save(sheet, "b", sweep(1, 2)).status_code == 303
    assert offered(sheet) == [1, 2]


def test_an_answer_to_an_outdated_question_changes_nothing(sheet):
    tap(sheet, "a1")
    tap(sheet, "b1")
    outdated = question(sheet)
    tap(sheet, "a2")
    sheet.do(outdated, total=1)
    assert offered(sheet) == [2, 3]


def test_a_total_that_the_pile_cannot_hold_is_refused(sheet):
    tap(sheet.play({**sweep(1), "cards_1": 39}), "b", side=2)
    assert "each scopa takes two cards" in words(sheet.post(question(sheet), total=1))
    assert refusal(sheet.post(question(sheet), total=21)) == (422, "invalid")
    assert refusal(sheet.viewer().post(question(sheet), total=0)) == (403, "read-only")
    assert offered(sheet) == [0, 1]
