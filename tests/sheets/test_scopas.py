"""Taps, and the question about a side's scopas. True answers must end in the true score."""

import re

import pytest

from tests.support.contests import Contest
from tests.support.hands import sweep
from tests.support.sheets import answer, offered, refusal, words


def tap(sheet, uid, side=1, after=0, **fields):
    """The first letter of a tap's id is its phone."""
    sheet.do("scopas/", tap=uid, side=side, after=after, scorer=uid[0], **fields)


def save(sheet, scorer, entry, seen="", after=0, **fields):
    return sheet.save(entry, number=after + 1, after=after, scorer=scorer, seen=seen, **fields)


def open_scopas(sheet):
    return sheet.export()["open_scopas"]


def test_a_tap_counts_once_until_it_is_taken_back(sheet):
    for uid in ("a1", "a1", "a2", "a3"):
        tap(sheet, uid)
    for _ in range(2):
        sheet.do("scopas/a1/", answer="minus")
    tap(sheet, "a1")
    assert 'name="scopas_1" value="2"' in sheet.get().text
    assert (sheet.totals(), offered(sheet)) == ([0, 0], [])


def test_phones_that_each_tap_their_own_side_are_asked_nothing(sheet):
    tap(sheet, "a")
    tap(sheet, "b", side=2)
    assert offered(sheet) == []
    save(sheet, "a", sweep(1, 1) | {"scopas_2": 1}, seen="a b")
    assert (sheet.points(), open_scopas(sheet), offered(sheet)) == ([[5, 1]], [0, 0], [])


def test_a_program_taps_by_serial_and_is_taken_at_its_word(sheet):
    sheet.do("scopas/", tap="a", side=2, serial=1)
    assert refusal(sheet.post("scopas/", tap="b", side=2, serial=2)) == (409, "not-next")
    sheet.do("hands/", number=1, **sweep(1))
    assert (sheet.points(), open_scopas(sheet), offered(sheet)) == ([[4, 0]], [0, 0], [])
    sheet.do("scopas/", tap="late", side=2, serial=1)
    assert offered(sheet) == [0, 1]


def test_two_phones_that_tapped_for_one_side_are_asked_before_saving(sheet):
    for uid in ("a1", "b1", "a2", "b2"):
        tap(sheet, uid)
    assert offered(sheet) == [2, 3, 4]
    answer(sheet, 2)
    assert (open_scopas(sheet), offered(sheet)) == ([2, 0], [])
    save(sheet, "a", sweep(1, 2), seen=" ".join(sheet.state()["taps"]))
    assert (sheet.points(), offered(sheet)) == ([[6, 0]], [])


@pytest.mark.parametrize(
    ("taps", "seen", "count", "totals"),
    [("a1 b1", "a1 b1", 2, [1, 2]), ("a1 b1", "a1", 1, [1, 2]), ("b1", "", 2, [2, 3])],
    ids=["two phones", "one unseen", "typed"],
)
def test_an_entry_is_stored_as_it_was_seen_and_then_asked_about(clock, sheet, taps, seen, count, totals):
    for uid in taps.split():
        tap(sheet, uid)
    save(sheet, "a", sweep(1, count), seen=seen)
    assert (sheet.points(), offered(sheet)) == ([[4 + count, 0]], totals)
    assert "How many scopas did Anna make in hand 1?" in words(sheet.get())
    answer(sheet, 1)
    assert (sheet.points(), open_scopas(sheet), offered(sheet)) == ([[5, 0]], [0, 0], [])


def test_a_counted_tap_that_is_taken_back_is_asked_about(sheet):
    tap(sheet, "a")
    save(sheet, "b", sweep(1, 1), seen="a")
    sheet.do("scopas/a/", answer="minus")
    assert (sheet.points(), offered(sheet)) == ([[5, 0]], [0, 1])


def test_a_tap_that_arrives_after_the_hand_that_counted_it_is_not(sheet):
    save(sheet, "a", sweep(1, 1), seen="a")
    tap(sheet, "a")
    assert (open_scopas(sheet), offered(sheet)) == ([0, 0], [])


def test_correcting_the_scopas_answers_the_question(sheet):
    tap(sheet.play(sweep(1)), "b")
    sheet.do("hands/1/", version=1, **sweep(1) | {"cards": 2})
    assert offered(sheet) == [0, 1]
    sheet.do("hands/1/", version=2, **sweep(1, 1))
    assert offered(sheet) == []


def test_an_entry_made_before_an_answer_cannot_undo_it_unasked(sheet):
    tap(sheet, "a")
    save(sheet, "c", sweep(1))
    answer(sheet, 1)
    save(sheet, "b", sweep(2), clash="replace:1:2")
    assert offered(sheet) == [0, 1]


@pytest.mark.parametrize("answers", [["next"], [0, 1]])
def test_a_tap_made_after_an_unsent_hand_reaches_the_next_one(sheet, answers):
    tap(sheet, "b")
    save(sheet, "a", sweep(1), age=300)
    assert "It was in hand 2" in words(sheet.get())
    for total in answers:
        answer(sheet, total)
    assert (sheet.points(), open_scopas(sheet), offered(sheet)) == ([[4, 0]], [1, 0], [])


def test_a_scopa_tapped_again_for_a_saved_hand_does_not_count_in_the_next(sheet):
    tap(sheet, "a")
    save(sheet, "a", sweep(1, 1), seen="a")
    tap(sheet, "b", after=1)
    save(sheet, "b", sweep(1, 1), seen="b", after=1, clash="keep:1:1")
    assert (open_scopas(sheet), offered(sheet)) == ([0, 0], [1, 2])


def test_an_answer_to_an_outdated_question_changes_nothing(sheet):
    tap(sheet, "a1")
    tap(sheet, "b1")
    outdated = re.search(r"hands/\d+/scopas/\d/\w+/", sheet.get().text)[0]
    tap(sheet, "a2")
    sheet.do(outdated, total=1)
    assert offered(sheet) == [2, 3]


def test_a_total_that_the_pile_cannot_hold_is_refused(sheet):
    tap(sheet.play({**sweep(1), "cards_1": 39}), "b", side=2)
    assert "each scopa takes two cards" in words(answer(sheet, 1))
    assert refusal(answer(sheet, 21)) == (422, "invalid")
    assert offered(sheet) == [0, 1]


def at_seven_one_with_a_hand_that_wins_on_two_scopas(sheet):
    sheet.play({"points_1": 7, "points_2": 1})
    tap(sheet, "a", after=1)
    tap(sheet, "b", after=1)
    save(sheet, "plain-form", sweep(1, 2) | {"cards": 2, "denari": 2}, seen="a b", after=1)


@pytest.mark.parametrize(("total", "winner"), [(1, None), (2, 1)])
def test_no_screen_shows_a_winner_while_a_question_could_change_it(client, sheet, viewer, total, winner):
    at_seven_one_with_a_hand_that_wins_on_two_scopas(sheet)
    for page in (sheet.get(), viewer.get(), viewer.get("board/")):
        assert "Anna wins" not in words(page) and "No winner yet" in words(page)
    assert "★" not in viewer.get("series/").text and "Anna 11–3 Beto" in words(client.get("/"))
    assert (sheet.totals(), sheet.export()["winner"]) == ([11, 3], None)
    answer(sheet, total)
    assert sheet.export()["winner"] == winner and ("Anna wins!" in words(viewer.get())) == bool(winner)


def test_nor_is_a_contests_match_finished(client):
    contest = Contest.new(client, 4).start(1)
    at_seven_one_with_a_hand_that_wins_on_two_scopas(table := contest.table(1))
    assert contest.matches()[0]["winner"] is None
    answer(table, 2)
    assert contest.matches()[0]["winner"] == contest.matches()[0]["sides"][0]


def test_a_question_that_cannot_change_the_winner_leaves_it(sheet):
    tap(sheet.won(), "b", side=2)
    assert (offered(sheet), sheet.export()["winner"]) == ([0, 1], 1)


@pytest.mark.parametrize(
    "fields", [{"side": 3}, {"tap": ""}, {"tap": "a b"}, {"tap": "a" * 65}, {"serial": ""}]
)
def test_a_wrong_tap_is_refused(sheet, fields):
    assert refusal(sheet.post("scopas/", **{"tap": "a", "side": 1, "serial": 1} | fields)) == (422, "invalid")


@pytest.mark.parametrize("advice", [{"age": -1}, {"age": 1_798_000_000}, {"scorer": "é"}])
def test_a_wrong_clock_or_phone_refuses_nothing(sheet, advice):
    sheet.do("scopas/", tap="a", side=1, serial=1, **advice)
    sheet.do("hands/", number=1, **advice, **sweep(1, 1))
    assert sheet.points() == [[5, 0]]
