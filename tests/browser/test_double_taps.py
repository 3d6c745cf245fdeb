"""Doubling every tap of a whole hand gives the entry that single taps give."""

import pytest
from playwright.sync_api import expect

from tests.browser.touch import answer, asks, centre, give, open_guide, twice
from tests.support.hands import REFERENCE

SCOPAS = ["[data-scopa='1']", "[data-scopa='2']", "[data-scopa='2']"]
GUIDED = {"cards_1": 23, "denari_1": 6, "settebello": 1, "best_2_cups": 7, "best_2_swords": 7}
GUIDED |= {"best_2_batons": 7, "best_2_coins": 5}
PICKED = {"cards": 1, "denari": 1, "settebello": 1, "primiera": 2}
TAPS = {
    "guide": ["#save", *(answer(*each) for each in GUIDED.items())],
    "form": [f"[type=radio][name={field}][value='{side}']" for field, side in PICKED.items()],
}
ENTRIES = {
    "guide": {**REFERENCE, **GUIDED, "cards_2": 17, "denari_2": 4, "best_1_coins": 7},
    "form": {**PICKED, "scopas_1": 1, "scopas_2": 2},
}


@pytest.mark.parametrize(
    ("way", "gap", "motion"),
    [("guide", 100, "reduce"), ("guide", 520, "no-preference"), ("form", 650, "no-preference")],
)
def test_a_whole_hand_of_double_taps(new_phone, sheet, way, gap, motion):
    phone = new_phone(sheet, width=360, height=560, reduced_motion=motion)
    for target in (*SCOPAS, *TAPS[way], "#save"):
        twice(phone, target, gap)
        phone.settle()
    phone.shows(4, 3)
    phone.all_sent()
    assert [hand["entry"] for hand in sheet.export()["hands"]] == [ENTRIES[way]]
    expect(phone("#guide:visible, #hand [name=settebello]:checked")).to_have_count(0)


def test_a_double_tap_under_a_red_message_is_one_answer(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3), width=360, height=560)
    open_guide(phone)
    give(phone, cards_1=5, cards_2=20)
    phone.rest_thumb()
    phone.page.touchscreen.tap(*centre(phone, answer("denari_1", 9)))
    phone.says("Check both counts")
    twice(phone, answer("denari_1", 3), 250)
    phone.settle()
    asks(phone, "Beto, how many")
    expect(phone(".recap")).to_contain_text("Anna (3)")
