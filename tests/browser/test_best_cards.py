import pytest
from playwright.sync_api import expect

from tests.support.hands import WORKED_OUT


def tap_best(phone, **cards):
    """On whichever side's grid is showing."""
    for suit, value in cards.items():
        phone.tap(f".suit.active [name$={suit}][value='{value}']")


@pytest.fixture(params=["sheet", "calculator"])
def three_grids(request, new_phone, new_sheet):
    if request.param == "calculator":
        return new_phone("/en/primiera/?sides=3")
    phone = new_phone(new_sheet(table=3))
    phone.press("Work out primiera")
    return phone


def test_a_double_tap_on_a_sides_last_card_stays_with_that_side(three_grids):
    tap_best(three_grids, coins=6, cups=7, swords=6)
    three_grids.pause()
    three_grids.double_tap("[name=best_1_batons][value='7']")
    expect(three_grids(".sum b")).to_have_text(["78", "", ""])
    expect(three_grids("[data-tab='2']")).to_have_attribute("aria-pressed", "true")


def test_the_grid_stays_on_a_side_that_is_being_corrected(three_grids):
    tap_best(three_grids, coins=6, cups=7, swords=6, batons=7)
    three_grids.tap("[data-tab='1']")
    tap_best(three_grids, coins=5, swords=5)
    expect(three_grids(".sum b")).to_have_text(["72", "", ""])


def test_a_slip_in_a_corrections_best_coins_does_not_move_the_settebello(new_phone, sheet):
    phone = new_phone(sheet.play(WORKED_OUT).path + "hands/1/")
    phone.pick("best_1_coins", 6)
    phone.says("The best coins disagree with the settebello")
    expect(phone("#settebello-is-1")).to_be_checked()
