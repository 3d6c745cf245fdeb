"""The first deal, the guide's last screen, and what must fit on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.fit import MISFITS, enlarge
from tests.browser.touch import answer, asks, centre, give, in_sight, open_guide, settled
from tests.support.hands import REFERENCE, WORKED_OUT, sweep

SMALL = {"width": 360, "height": 560}


@pytest.mark.parametrize("signal", [True, False])
def test_one_tap_passes_the_first_deal_on(new_phone, new_sheet, signal):
    sheet = new_sheet(table="2v2", player_3="Carla", player_4="Dino")
    phone = new_phone(sheet, **SMALL)
    expect(phone(".role")).to_have_text(["Anna deals", "Beto leads"])
    if not signal:
        phone.lose_signal()
    phone.tap(in_sight(phone, ".s1 .role"))
    expect(phone(".role")).to_have_text(["Carla leads", "Beto deals"])
    phone.sweep(1)
    expect(phone(".role:visible")).to_have_count(0)
    phone.find_signal()
    phone.all_sent()
    assert sheet.export()["first_dealer"] == 2


def test_the_guide_ends_on_the_whole_hand_and_asks_for_its_scopas(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE), **SMALL)
    expect(phone("[data-minus]:visible")).to_have_count(0)
    open_guide(phone)
    expect(phone("#guide .bar")).to_contain_text("Hand 2")
    give(phone, cards_1=23, denari_2=6)
    assert centre(phone, answer("settebello", 1))[1] > SMALL["height"] * 2 / 3
    give(phone, settebello=1, primiera="tie")
    asks(phone, "Any scopas?")
    rows = ["CardsAnna23–17", "DenariBeto4–6", "SettebelloAnna", "PrimieraTie"]
    expect(phone(".awards li")).to_have_text(rows)
    for step in ("Beto +1", "Beto +1", "Beto +1", "Beto −1"):
        phone.tap(in_sight(phone, phone.page.get_by_label(step)))
    expect(phone(".hand-points small")).to_have_text(["total 6", "total 6"])
    phone.tap(in_sight(phone, "#save"))
    phone.shows(6, 6)


@pytest.mark.parametrize("locale", ["fr-FR", "it-IT"])
def test_the_deciding_hand_needs_no_scrolling(new_phone, sheet, locale):
    phone = new_phone(sheet.play({"points_1": 11, "points_2": 11}), locale=locale, **SMALL)
    for part in ("#level", "[name=primiera][value='1']", "#save"):
        in_sight(phone, part)


@pytest.mark.parametrize("size", ["100%", "200%"])
def test_no_word_or_figure_is_cut(new_phone, new_sheet, size):
    sheet = new_sheet(by_sevens="on", player_1="Francesca", player_2="Massimiliano")
    phone = new_phone(sheet, locale="it-IT", **SMALL)
    enlarge(phone, size)
    sheet.play(sweep(1))
    phone.says("Smazzata 1 salvata")
    assert phone("#saved").evaluate(
        "(note) => note.offsetWidth >= note.scrollWidth && note.offsetWidth < 360"
    )
    open_guide(phone, "primiera")
    give(phone, sevens_1=2, sixes_1=3)
    assert settled(phone, "[data-point=primiera] .answers").evaluate(MISFITS) == []
    enlarge(phone.open(new_sheet().play(WORKED_OUT).path + "hands/1/"), size)
    open_guide(phone, "primiera")
    assert settled(phone, ".with-sums").evaluate(MISFITS) == []


def test_start_works_once_the_cookies_are_cleared(new_phone):
    phone = new_phone("/")
    phone.context.clear_cookies()
    phone.tap("#start")
    phone.shows(0, 0)


def test_a_share_menu_that_rejects_leaves_the_other_ways(new_phone, sheet):
    phone = new_phone()
    phone.context.add_init_script("navigator.share = () => Promise.reject(new DOMException('', 'DataError'))")
    phone.open(sheet.path + "share/").tap("[name=shared][value=viewing]")
    phone.press("Send the link")
    expect(phone(".viewing [href^='sms:']")).to_be_visible()
