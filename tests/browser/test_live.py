import re

import pytest
from playwright.sync_api import expect

from tests.browser.touch import in_sight
from tests.support.hands import REFERENCE, sweep

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
KEEP_STREAMS = """
window.streams = [];
window.EventSource = class extends EventSource {
  constructor(address) {
    super(address);
    streams.push(this);
  }
};"""


@pytest.fixture
def other(new_phone, sheet):
    return new_phone(sheet)


def test_a_change_shows_on_every_phone_in_its_own_language(phone, new_phone, sheet):
    viewer = new_phone(sheet.viewer(), locale="fr-FR")
    phone.enter_reference()
    viewer.has_scopas(1, 2)
    phone.save()
    viewer.shows(4, 3)
    viewer.says("Beto distribue")
    expect(viewer("form[method=post], [form], [data-scopa]")).to_have_count(0)
    assert sheet.key not in viewer.page.content() + viewer.page.evaluate("JSON.stringify(localStorage)")


def test_a_change_leaves_alone_what_is_being_entered(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE))
    phone.pick("settebello", 2)
    phone.tap("[data-guide=cards]")
    question = phone("#guide .screen").element_handle()
    sheet.do("hands/1/", version=1, **sweep(2))
    sheet.do("scopas/", tap="a", side=1, serial=2)
    phone.has_scopas(1, 0)
    phone.shows(0, 4)
    assert question.is_visible()
    phone.answer("cards_1", 24)
    sheet.do("settings/", player_2="Zoé")
    expect(phone("#side-2")).to_contain_text("Zoé")
    expect(phone("[data-point=cards] .figure")).to_have_text(["24", "16"])
    expect(phone("[name=settebello][value='2']")).to_be_checked()


def test_a_phone_that_slept_catches_up(phone, new_phone, sheet):
    phone.page.evaluate(SET_HIDDEN, True)
    awake = new_phone(sheet)
    sheet.play(REFERENCE)
    awake.shows(4, 3)
    phone.shows(0, 0)
    phone.page.evaluate(SET_HIDDEN, False)
    phone.shows(4, 3)


@pytest.mark.parametrize(("page", "sleep"), [("sheet", "hidden"), ("scoreboard", "in sight")])
def test_a_woken_page_is_not_up_to_date_until_the_server_answers(new_phone, sheet, page, sleep):
    phone = new_phone()
    phone.page.clock.install()
    phone.open(sheet if page == "sheet" else sheet.viewer().path + "board/")
    warning, held = phone(".when-behind, #behind"), []
    expect(warning).to_be_hidden()
    phone.page.route(re.compile("/(live|events)"), lambda route: held.append(route))
    if sleep == "hidden":
        phone.page.evaluate(SET_HIDDEN, True)
        phone.page.evaluate(SET_HIDDEN, False)
    else:
        phone.page.clock.fast_forward("10:00")
    # At once: a request that timed out would also bring the warning.
    assert warning.is_visible()
    phone.page.unroute_all()
    expect(warning).to_be_hidden()


def test_without_a_stream_the_phone_polls(new_phone, sheet):
    phone = new_phone()
    phone.context.route("**/events*", lambda route: route.abort())
    with phone.page.expect_response("**/live*"):
        phone.open(sheet)
    sheet.play(REFERENCE)
    phone.shows(4, 3)


def test_a_stream_from_before_the_signal_went_cannot_say_that_all_is_well(new_phone, sheet):
    phone = new_phone()
    phone.context.add_init_script(KEEP_STREAMS)
    phone.open(sheet)
    phone.page.wait_for_function("() => streams[0]?.readyState === EventSource.OPEN")
    phone.lose_signal()
    phone.says("Not up to date")
    assert phone.page.evaluate("streams[0].readyState === EventSource.CLOSED")
    phone.find_signal()
    expect(phone(".when-behind")).to_be_hidden()


def test_a_scopa_counts_on_every_phone_and_minus_takes_it_back(phone, other):
    phone.scopa(1)
    phone.scopa(1)
    other.has_scopas(2, 0)
    other.tap("[data-minus='1']")
    phone.has_scopas(1, 0)
    other.sweep(2)
    phone.shows(1, 4)
    phone.has_scopas(0, 0)


def test_two_hands_that_both_counted_one_scopa_are_asked_about_in_turn(phone, other, sheet):
    phone.scopa(1)
    other.has_scopas(1, 0)
    other.lose_signal()
    phone.sweep(1)
    other.sweep(2)
    other.find_signal()
    expect(other(".differences [scope=row]")).to_have_text(["Cards", "Denari", "Settebello", "Primiera"])
    other.press("mine came after")
    other.says("How many scopas did Anna make in hand 2?")
    other.tap("#scopa-question .question > .totals [value='0']")
    phone.shows(5, 4)
    assert sheet.points() == [[5, 0], [0, 4]]


def test_an_open_question_is_in_sight_wherever_the_page_is_scrolled(new_phone, new_sheet):
    sheet = new_sheet(target=200).play(*[REFERENCE] * 8)
    sheet.do("scopas/", tap="late", side=2, serial=8)
    for size in ({"width": 360, "height": 560}, {"width": 664, "height": 390}):
        phone = new_phone(sheet, **size)
        for top in (0, 600, 9000):
            phone.page.evaluate(f"scrollTo(0, {top})")
            in_sight(phone, "#scopa-question .question > .totals")


def test_the_same_result_from_two_phones_is_asked_about(phone, other, sheet):
    other.enter_sweep(1)
    phone.sweep(1)
    expect(other("#overtaken p")).to_be_in_viewport()
    other.save()
    other.press("count it once")
    other.all_sent()
    assert sheet.points() == [[4, 0]]
    expect(other("#status b")).to_have_text("Hand 2")
    other.says("Hand 1 saved")
    other.sweep(2)
    phone.shows(4, 4)


def test_a_second_scorer_is_told_that_the_hand_is_saved(phone, other):
    phone.sweep(1)
    other.says("Hand 1 saved")
    expect(other("#status b")).to_have_text("Hand 2")
    expect(other("#saved")).to_be_in_viewport()
    other.sweep(2)
    other.press("mine came after")
    phone.says("Hand 2 saved")
    expect(phone("#status b")).to_have_text("Hand 3")
    phone.pick("cards", 1)
    expect(phone("#saved")).to_be_hidden()


def test_the_warnings_buttons_ignore_a_tap_already_on_its_way(phone, sheet):
    phone.enter_sweep(1)
    at_first = """() => new Promise((resolve) => new MutationObserver(() => {
      const buttons = [...document.querySelectorAll("#overtaken:not([hidden]) button")];
      if (buttons.length) resolve(buttons.map((button) => getComputedStyle(button).pointerEvents));
    }).observe(document.querySelector("#overtaken"), { attributes: true }))"""
    phone.page.evaluate(f"void (window.atFirst = ({at_first})())")
    sheet.play(sweep(1))
    assert phone.page.evaluate("window.atFirst") == ["none", "none"]
    phone.says("Mine is hand 2")


def test_an_entry_begun_by_a_stray_tap_can_become_the_next_hand(phone, other, sheet):
    other.pick("settebello", 1)
    phone.scopa(1)
    other.has_scopas(1, 0)
    phone.sweep(1)
    phone.scopa(2)
    other.says("Another phone has saved hand 1.")
    other.enter_sweep(1)
    other.press("Mine is hand 2")
    other.settle()
    other.page.reload()
    other.save()
    other.all_sent()
    assert sheet.points() == [[5, 0], [4, 1]]


def test_a_scopa_tapped_on_an_overtaken_entry_is_not_lost(phone, other):
    other.count("cards", 1, 23)
    phone.sweep(1)
    expect(other("#overtaken p")).to_be_visible()
    other.scopa(2)
    other.press("Clear")
    other.press("It was in hand 2")
    phone.has_scopas(0, 1)


def test_an_entry_keeps_its_scopas_when_its_rival_is_removed(phone, sheet):
    phone.scopa(1)
    phone.enter_sweep(1)
    phone.all_sent()
    sheet.play(sweep(2))
    expect(phone("#overtaken p")).to_be_visible()
    sheet.do("hands/1/remove/", version=1)
    expect(phone("#overtaken p")).to_be_hidden()
    phone.save()
    phone.all_sent()
    assert sheet.points() == [[5, 0]]


def test_a_correction_on_a_stale_copy_is_caught(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).path + "hands/1/")
    sheet.do("hands/1/", version=1, **sweep(2))
    phone.pick("primiera", 1)
    phone.tap("#save")
    phone.says("Hand 1 was changed on another phone meanwhile.")
    phone.press("Replace it with mine")
    phone.shows(5, 2)


def test_every_phone_is_offered_the_rematch(phone, new_phone, sheet):
    viewer = new_phone(sheet.viewer())
    sheet.play(sweep(1, 7))
    phone.double_tap("#notices [form=rematch]")
    phone.shows(0, 0)
    viewer.press("The next game has started: join it")
    viewer.says("You are watching")
    phone.sweep(2)
    viewer.shows(0, 4)
    assert phone.path == sheet.rematch().path != viewer.path


def test_a_phone_keeps_copies_of_its_twelve_latest_sheets(phone, sheet):
    for at in range(1, 15):
        phone.page.evaluate(f"localStorage['marquoir:live:/{at}/'] = JSON.stringify({{ at: {at} }})")
    sheet.play(sweep(1))
    phone.shows(4, 0)
    stored = phone.page.evaluate("Object.keys(localStorage)")
    copies = {name.removeprefix("marquoir:live:") for name in stored if name.startswith("marquoir:live:")}
    assert copies == {sheet.path, *(f"/{at}/" for at in range(4, 15))}
