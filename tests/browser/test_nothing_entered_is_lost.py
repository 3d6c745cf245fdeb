"""An entry stays with the hand that it was begun for, and only its player throws it away."""

import pytest
from playwright.sync_api import expect

from tests.browser.touch import give, has_figures, has_picked, open_guide
from tests.support.hands import sweep
from tests.support.sheets import Sheet

THREE_ONE = {"cards": 1, "denari": 1, "settebello": 1, "primiera": 2}
SAME_HAND = "Is yours the same hand?"


@pytest.fixture
def other(new_phone, sheet):
    return new_phone(sheet)


def enter(phone, picks):
    phone.pick_all(**picks)
    phone.save()


def shows_no_winner(phone):
    expect(phone(".victory:visible, [form=rematch]:visible, .won:visible")).to_have_count(0)
    expect(phone("#status")).not_to_contain_text("Game over")


def test_opening_the_guide_begins_the_hand(phone, other, sheet):
    open_guide(other)
    phone.sweep(1)
    expect(other("#guide")).to_contain_text("Another phone has saved hand 1")
    give(other, cards_1=23, denari_1=6, settebello=1, primiera=2)
    other.tap("#save")
    other.says(SAME_HAND)
    other.press("mine is right")
    phone.shows(3, 1)


def test_a_look_at_the_guide_begins_nothing(phone, sheet):
    open_guide(phone, "settebello")
    phone.press("Close")
    sheet.play(sweep(2))
    phone.shows(0, 4)
    phone.sweep(1)
    phone.shows(4, 4)


def test_an_open_question_stands_alone(phone, other, sheet):
    sheet.play({"points_1": 7, "points_2": 1})
    phone.shows(7, 1)
    enter(phone, THREE_ONE)
    other.shows(10, 2)
    enter(other, THREE_ONE)
    other.says(SAME_HAND)
    shows_no_winner(other)
    other.shows_provisional("", "")
    other.press("mine came after")
    other.says("Anna wins!")


def test_another_phones_win_leaves_an_entry_in_sight(phone, other, sheet):
    sheet.play({"points_1": 8, "points_2": 1})
    for each in (phone, other):
        each.shows(8, 1)
    other.pick_all(cards=1, denari=2, settebello=1)
    enter(phone, THREE_ONE)
    other.says("Another phone has saved hand 2")
    shows_no_winner(other)
    enter(other, {"primiera": 2})
    other.says(SAME_HAND)
    shows_no_winner(other)
    other.press("mine is right")
    phone.shows(10, 3)


def test_so_does_a_game_that_is_ended_by_name(phone, sheet):
    phone.pick("cards", 2)
    sheet.do("end/", winner=1)
    phone.says("this entry is not saved")
    expect(phone("[name=cards][value='2']")).to_be_visible()
    phone.press("Clear")
    expect(phone("#hand")).to_be_hidden()


def test_a_removed_hand_does_not_come_back_unasked(phone, sheet):
    phone.lose_signal()
    phone.sweep(1)
    sheet.play(sweep(1)).do("hands/1/remove/", version=1)
    phone.find_signal()
    phone.says("This hand was removed on another phone")
    phone.open("/").says("Needs your answer")
    phone.open(sheet).press("Leave it removed")
    phone.all_sent()
    assert sheet.points() == []


def test_each_form_keeps_its_answers(phone):
    phone.count("cards", 1, 23)
    phone.pick("settebello", 2)
    phone.tap("#hand [data-entry=points]")
    phone("[name=points_2]").fill("5")
    phone.page.reload()
    phone.tap("#hand [data-entry=questions]")
    has_figures(phone, "cards", 23, 17)
    has_picked(phone, "settebello", 2)
    phone.tap("#hand [data-entry=points]")
    phone.tap("#save")
    phone.shows(0, 5)


def test_a_correction_carries_on_when_its_hand_arrives(phone, sheet):
    held = []
    phone.page.route("**/hands/", lambda route: held.append(route), times=1)
    phone.sweep(1)
    phone.press("Correct")
    phone.pick("cards", 2)
    held[0].continue_()
    phone.all_sent()
    expect(phone("#status")).to_contain_text("Correcting hand 1")
    phone.pick("denari", 2)
    phone.lose_signal()
    phone.save()
    phone.shows_provisional(2, 2)
    phone.find_signal()
    phone.all_sent()
    assert sheet.points() == [[2, 2]]


def test_any_new_link_of_the_series_sends_what_a_dead_link_left(phone, sheet):
    phone.leave_unsent(1, 2)
    replaced = sheet.rematch().do("links/", link="scoring").headers["Location"].partition("share/")[0]
    phone.open("/").says("These hands were not sent")
    expect(phone(".stranded li")).to_have_text(["Hand 1 · Anna +4 · Beto +0", "Hand 2 · Anna +0 · Beto +4"])
    phone.open(replaced).all_sent()
    first, _rematch = Sheet(sheet.client, replaced).get("series.json").json()["games"]
    assert [hand["points"] for hand in first["hands"]] == [[4, 0], [0, 4]]
    expect(phone.open("/")(".stranded")).to_have_count(0)


def test_the_hands_of_a_deleted_sheet_stay_until_their_player_drops_them(phone, sheet):
    phone.leave_unsent(1, 2)
    sheet.do("delete/")
    phone.open("/").says("These hands were not sent")
    phone.page.reload()
    phone.press("I no longer need them")
    assert len(phone.outbox()) == 2
    phone.press("Delete for good")
    assert phone.outbox() == []
