"""A worked-out answer remembers what it rests on."""

import pytest
from playwright.sync_api import expect

from tests.browser.touch import answer, asks, give, has_figures, has_picked, open_guide
from tests.support.hands import WORKED_OUT, best


@pytest.mark.parametrize("sent", [True, False])
def test_a_corrected_count_opens_the_primiera_again(phone, sheet, sent):
    if not sent:
        phone.lose_signal()
    open_guide(phone)
    give(phone, cards_1=23, denari_1=10, settebello=1, best_2_cups=7, best_2_swords=7, best_1_batons=7)
    give(phone, best_1_cups=4, best_1_swords=6)
    phone.tap("#save")
    if sent:
        phone.shows(4, 0)
        phone.open(sheet.path + "hands/1/")
    else:
        phone.press("Correct")
    phone.count("denari", 1, 8)
    phone.press("Work out the primiera")
    give(phone, best_2_batons=6, best_2_coins=6)
    phone.tap("#save")
    phone.find_signal()
    phone.shows(3, 1)


def test_a_recount_stands_against_cards_that_are_out_of_sight(new_phone, sheet):
    phone = new_phone(
        sheet.play({**WORKED_OUT, **best("7 6 6 A", "C 7 7 7"), "denari_1": 9}).path + "hands/1/"
    )
    open_guide(phone, "denari")
    expect(phone("#guide .answer[aria-disabled]")).to_have_text(["0"])  # Anna has the settebello.
    give(phone, denari_1=6)
    has_figures(phone, "denari", 6, 4)
    expect(phone("#hand .error:not(:empty)")).to_have_count(0)
    has_picked(phone, "settebello", 1)
    expect(phone("#save")).to_have_text("Work out the primiera")


def test_the_settebellos_rule_opens_once_the_primiera_is_worked_out(new_phone, sheet):
    phone = new_phone(sheet.play(WORKED_OUT).path + "hands/1/")
    open_guide(phone, "settebello")
    expect(phone("#guide-rule")).to_be_visible()
    expect(phone(answer("settebello", 2))).to_be_enabled()
    give(phone, settebello=2)
    has_picked(phone, "settebello", 2)
    open_guide(phone)
    asks(phone, "who has the 7")
