"""What two scorers see. The rules are tested in tests/sheets, and by the simulation in tests/js."""

import pytest
from playwright.sync_api import expect

from tests.browser.touch import give, in_sight, never_scroll, open_guide
from tests.support.hands import sweep

SMALL_AND_FRENCH = {"width": 360, "height": 560, "locale": "fr-FR"}
LONG_NAMES = {"player_1": "Marie-Christine", "player_2": "Jean-Baptiste Lenoir"}
NOTE_ANY_WINNER = """new MutationObserver(() => {
  const signs = [...document.querySelectorAll(".won, .victory, #winner, .finished")];
  window.sawWinner ||= signs.some((sign) => sign.checkVisibility());
}).observe(document, { subtree: true, childList: true, attributes: true })"""
TOTALS = "#scopa-question .question > .totals"


@pytest.fixture
def other(new_phone, sheet):
    return new_phone(sheet)


def test_two_people_who_take_turns_are_asked_nothing(new_phone, sheet):
    anna, beto = new_phone(), new_phone()
    for each in (anna, beto):
        each.page.clock.install()
    beto.open(sheet.play({**sweep(1), "age": 900}))
    # The server dates a hand by how long it waited on its phone: this one was saved four minutes ago.
    beto.lose_signal()
    beto.sweep(2)
    beto.page.clock.fast_forward("04:00")
    beto.find_signal()
    anna.open(sheet).shows(4, 4)
    anna.pick("settebello", 1)
    anna.page.clock.fast_forward("03:00")
    anna.pick_all(cards=2, denari=2, primiera=2)
    anna.save()
    beto.shows(5, 7)
    expect(anna(".question")).to_have_count(0)


def test_no_screen_shows_a_win_that_rests_on_a_scopa_tapped_twice(phone, other, new_phone, sheet):
    viewer = sheet.play({"points_1": 7, "points_2": 1}).viewer()
    screens = [phone, other, new_phone(viewer), new_phone(viewer.path + "board/")]
    for screen in screens:
        screen.page.evaluate(NOTE_ANY_WINNER)
    phone.shows(7, 1)
    phone.pick_all(cards=1, denari=1, settebello=2, primiera=2)
    phone.scopa(1)
    other.scopa(1)
    phone.has_scopas(2, 0)
    phone.save()
    for screen in screens:
        screen.shows(11, 3)
    phone.says("How many scopas did Anna make in hand 2?")
    in_sight(phone, TOTALS)
    assert [screen.page.evaluate("window.sawWinner") for screen in screens] == [False] * 4
    phone.tap(f"{TOTALS} [value='2']")
    for screen in screens:
        screen.until("window.sawWinner")


def test_the_guides_last_screen_asks_about_the_scopas(new_phone, new_sheet):
    sheet = new_sheet(**LONG_NAMES)
    phone = never_scroll(new_phone(sheet, **SMALL_AND_FRENCH))
    phone.scopa(2)
    open_guide(phone)
    sheet.do("scopas/", tap="theirs", side=2, serial=1, scorer="other")
    phone.has_scopas(0, 2)
    expect(phone(TOTALS)).to_be_hidden()
    give(phone, cards_1=23, denari_1=6, settebello=1, primiera=1)
    expect(phone(".side-tally output")).to_have_text(["0", "2"])
    for part in (".tallies", "#how-many", "#save"):
        in_sight(phone, part)
    phone.tap(f"{TOTALS} [value='1']")
    expect(phone(".side-tally output")).to_have_text(["0", "1"])
    phone.save()
    phone.shows(4, 1)


def test_news_covers_nothing_on_the_smallest_screen(new_phone, new_sheet):
    sheet = new_sheet(**LONG_NAMES)
    phone = never_scroll(new_phone(sheet, plain_http=True, **SMALL_AND_FRENCH))
    phone.pick("cards", 1)
    phone.lose_signal()
    expect(phone(".when-behind")).to_be_visible()
    phone.tap("header a[href$='share/']")
    phone.says("Il faut du réseau pour cela.")
    for part in ("#flash", "#side-1", "#side-2", "[name=primiera][value='1']", "#save"):
        in_sight(phone, part)
    phone.find_signal()
    sheet.play(sweep(1))
    expect(phone("#overtaken p")).to_be_visible()
    phone.pick_all(denari=1, settebello=1, primiera=1)
    phone.tap("[data-next-hand]")
    phone.save()
    phone.shows(8, 0)
