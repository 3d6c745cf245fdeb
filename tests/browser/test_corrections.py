import pytest
from playwright.sync_api import expect

from tests.browser.touch import asks, has_figures, has_picked, in_sight, open_guide
from tests.support.hands import REFERENCE, WORKED_OUT, sweep


def test_a_correction_says_which_hand_and_opens_on_its_entry(new_phone, new_sheet):
    phone = new_phone(new_sheet(target=21).play(sweep(2), REFERENCE, sweep(2)))
    phone.tap("#hand-2-summary")
    phone.press("Correct")
    expect(phone("#status")).to_contain_text("Correcting hand 2")
    in_sight(phone, "#status")
    has_figures(phone, "cards", 23, 17)
    phone.has_scopas(1, 2)
    phone.tap("[data-minus='2']")
    phone.count("cards", 2, 22)
    phone.press("Save the correction")
    phone.shows(3, 11)
    expect(phone("#hand-2")).to_contain_text("corrected, was 4–3")


def test_an_unsent_hands_correction_says_which_hand_and_spares_the_next(phone, sheet):
    phone.lose_signal()
    phone.sweep(1, 2)
    phone.pick("cards", "tie")
    phone.tap(phone(".unsent").filter(has_text="Hand 1").locator("[value=correct]"))
    expect(in_sight(phone, "#status")).to_contain_text("Correcting hand 1")
    phone.pick("primiera", 2)
    phone.press("Save the correction")
    phone.shows_provisional(3, 5)
    expect(phone("#status")).to_contain_text("Hand 3")
    has_picked(phone, "cards", "tie")
    phone.find_signal()
    phone.all_sent()
    assert sheet.points() == [[3, 1], [0, 4]]


def test_a_saved_primiera_shows_why_and_gives_way_to_a_tap(new_phone, sheet):
    phone = new_phone(sheet.play(WORKED_OUT).path + "hands/1/")
    has_figures(phone, "primiera", 73, 78)
    open_guide(phone, "primiera")
    asks(phone, "The primiera goes to Beto.")
    phone.press("Close")
    phone.pick("primiera", 1)
    phone.tap("#save")
    phone.shows(5, 2)


def test_an_unfinished_correction_says_so_and_can_be_dropped(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).path + "hands/1/")
    phone.pick("primiera", 1)
    phone.page.reload()
    phone.says("These are your earlier changes")
    phone.press("Cancel")
    phone.shows(4, 3)
    phone.open(sheet.path + "hands/1/")
    expect(phone(".plus")).to_have_text(["+4", "+3"])


def test_back_from_the_rules_is_back_to_the_correction(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE)).open(sheet.path + "hands/1/")
    phone.pick("primiera", 1)
    phone.press("Rules")
    phone.tap("#resume")
    expect(phone("#status")).to_contain_text("Correcting hand 1")
    has_picked(phone, "primiera", 1)


@pytest.mark.parametrize("hand", [1, 4])
def test_the_undo_of_a_removal_stays_where_the_hand_was(new_phone, new_sheet, hand):
    phone = new_phone(new_sheet(target=31).play(*[REFERENCE] * 4))
    phone.tap(f"#hand-{hand}-summary")
    phone(f"#hand-{hand}").evaluate("(line) => line.scrollIntoView({block: 'center'})")
    top = phone(f"#hand-{hand}").bounding_box()["y"]
    phone.press("Remove")
    phone.shows(12, 9)
    in_sight(phone, f"#hand-{hand}.removed button")
    assert phone(f"#hand-{hand}").bounding_box()["y"] == pytest.approx(top, abs=2)
    phone.press("Put it back")
    phone.shows(16, 12)


def test_a_correction_that_is_left_open_holds_nothing_back_and_can_be_finished(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1, 3)))
    phone.context.route("**/hands/", lambda route: route.abort())
    phone.sweep(2, 1)
    phone.press("Play again")
    phone.sweep(2)
    phone.tap(phone(".unsent").filter(has_text="Hand 2").locator("[value=correct]"))
    phone.pick("cards", 1)
    phone.open("/").context.unroute_all()
    phone.all_sent()
    assert (sheet.totals(), sheet.rematch().points()) == ([11, 4], [[0, 4]])
    phone.tap(phone(".carry-on").first)
    phone.says("Correcting hand 2")
    phone.press("Save the correction")
    phone.all_sent()
    assert (sheet.points(), sheet.rematch().points()) == ([[7, 0], [1, 3], [4, 0]], [[0, 4]])
