from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.touch import answer, asks, centre, give, switch_language
from tests.support.hands import best

SEVENS = {"best_1_coins": 7, "best_2_cups": 7, "best_2_swords": 7, "best_2_batons": 7}


def address(*sides, **more):
    return "/en/primiera/?" + urlencode({"sides": len(sides), **best(*sides), **more})


def test_it_names_the_winner_and_stores_nothing(new_phone):
    phone = new_phone("/en/primiera/")
    give(phone, **SEVENS, best_2_coins=5)
    asks(phone, "The primiera goes to Player 2.")
    expect(phone(".sum")).to_have_text(["at most 75", "78"])
    assert phone.page.evaluate("localStorage.length") == 0
    phone.press("Start again")
    expect(phone(".so-far .card")).to_have_count(0)


@pytest.mark.parametrize("away", ["back", "language", "cards", "button"])
def test_the_cards_survive(new_phone, away):
    phone = new_phone("/en/primiera/")
    give(phone, best_1_coins=7, best_2_cups=7)
    if away == "cards":
        phone.menu("Cards", "Italian cards")
        expect(phone("html")).to_have_attribute("data-suits", "italian")
    elif away == "language":
        switch_language(phone, "fr")
        expect(phone("html")).to_have_attribute("lang", "fr")
    else:
        phone.press("How the primiera works")
        expect(phone("h3#primiera")).to_be_in_viewport()
        if away == "back":
            phone.page.go_back()
        else:
            phone.press("Back to the calculator")
    expect(phone(".so-far .card")).to_have_count(2)
    phone.tap(".recap button")
    expect(phone(answer("best_1_cups", 7))).to_be_visible()
    expect(phone(".so-far .card")).to_have_count(1)


def test_the_full_sums_go_on_after_a_reload(new_phone):
    phone = new_phone(address("7 . . .", "5 7 7 7"))
    phone.press("See the full sums")
    give(phone, best_1_cups=6)
    phone.page.reload()
    phone.press("See the full sums")
    give(phone, best_1_swords=6, best_1_batons=1)
    expect(phone(".sum")).to_have_text(["73", "78"])


@pytest.mark.parametrize(
    ("released", "winner", "sums"),
    [
        (address(". . . C", "6 6 6 ."), 2, ["73", "75"]),
        (address("7 7 7 -", "2 2 C 7", "6 6 6 -"), 2, ["lacks a suit", "55", "lacks a suit"]),
        (address("7 7 7 -", "2 2 C 7", "6 6 6 -", missing_suit_zero="on"), 1, ["63", "55", "54"]),
    ],
)
def test_released_addresses_open(new_phone, released, winner, sums):
    phone = new_phone(released)
    asks(phone, f"The primiera goes to Player {winner}.")
    expect(phone(".sum")).to_have_text(sums)


def test_a_half_filled_address_asks_the_rest(new_phone):
    phone = new_phone("/en/primiera/?sides=3&best_1_cups=6&best_2_cups=&best_9_cups=7&best_3_cups=king")
    expect(phone("#guide .answer")).to_have_count(3)
    expect(phone(".so-far .card")).to_have_text(["6"])


@pytest.mark.parametrize(
    ("impossible", "why"),
    [
        (address("6 6 6 6", "5 5 5 5", "4 4 4 4"), "Nobody shows the seven"),
        (address("7 7 7 7", "7 6 6 6"), "Two sides show the same card"),
    ],
)
def test_impossible_cards_name_no_winner(new_phone, impossible, why):
    phone = new_phone(impossible)
    phone.says(why)
    expect(phone("#guide .takes")).to_have_count(0)
    expect(phone("#asked")).not_to_contain_text("goes to")


def test_a_card_that_another_side_holds_cannot_be_given(new_phone):
    phone = new_phone(address("7 7 A A", ". 6 7 7", "6 5 5 5"))
    phone.page.touchscreen.tap(*centre(phone, answer("best_2_coins", 6)))
    phone.says("Two sides show the same card")


def test_the_options_change_the_table(new_phone):
    phone = new_phone(address("7 7 7 -", "2 2 C 7"))
    asks(phone, "goes to Player 2.")
    phone.tap("[name=missing_suit_zero]")
    asks(phone, "goes to Player 1.")
    phone.tap("a[data-sides='4']")
    expect(phone("#guide .answer")).to_have_count(4)
    expect(phone("[name=missing_suit_zero]")).to_be_checked()
