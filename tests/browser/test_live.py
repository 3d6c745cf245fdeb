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


@pytest.mark.parametrize("page", ["sheet", "viewer", "scoreboard"])
@pytest.mark.parametrize("sleep", ["hidden", "in sight"])
def test_a_woken_page_is_not_up_to_date_until_the_server_answers(new_phone, sheet, page, sleep):
    phone, viewer = new_phone(), sheet.viewer().path
    phone.page.clock.install()
    phone.open({"sheet": sheet, "viewer": viewer, "scoreboard": viewer + "board/"}[page])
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


def test_the_phone_says_when_it_is_not_up_to_date(phone):
    phone.lose_signal()
    phone.says("Not up to date")
    phone.find_signal()
    expect(phone(".when-behind")).to_be_hidden()


def test_a_stream_from_before_the_signal_went_cannot_say_that_all_is_well(new_phone, sheet):
    phone = new_phone()
    phone.context.add_init_script(KEEP_STREAMS)
    phone.open(sheet)
    phone.page.wait_for_function("() => streams[0]?.readyState === EventSource.OPEN")
    phone.lose_signal()
    phone.says("Not up to date")
    assert phone.page.evaluate("streams[0].readyState === EventSource.CLOSED")


def test_a_scopa_counts_on_every_phone_and_minus_takes_it_back(phone, other):
    phone.scopa(1)
    phone.scopa(1)
    other.has_scopas(2, 0)
    other.tap("[data-minus='1']")
    phone.has_scopas(1, 0)
    other.sweep(2)
    phone.shows(1, 4)
    phone.has_scopas(0, 0)


def answer_total(phone, total):
    phone.tap(f"#scopa-question .question > .totals [value='{total}']")
    expect(phone("#scopa-question .question")).to_have_count(0)


@pytest.mark.parametrize("count", [1, 2])
def test_two_phones_tap_the_same_scopa(phone, other, count):
    other.lose_signal()
    phone.scopa(1)
    other.scopa(1)
    other.find_signal()
    other.says("How many scopas has Anna made so far in hand 1?")
    answer_total(phone, count)
    for each in (phone, other):
        expect(each("#scopa-question .question")).to_have_count(0)
        each.has_scopas(count, 0)


def test_an_open_question_is_in_sight_wherever_the_page_is_scrolled(new_phone, new_sheet):
    sheet = new_sheet(target=200).play(*[REFERENCE] * 8)
    sheet.do("scopas/", tap="late", side=2, serial=8)
    for size in ({"width": 360, "height": 560}, {"width": 664, "height": 390}):
        phone = new_phone(sheet, **size)
        for top in (0, 600, 9000):
            phone.page.evaluate(f"scrollTo(0, {top})")
            in_sight(phone, "#scopa-question .question > .totals")


def test_saving_never_drops_an_unseen_scopa(phone, other, sheet):
    phone.lose_signal()
    other.scopa(2)
    other.all_sent()
    phone.sweep(1)
    phone.find_signal()
    phone.says("How many scopas did Beto make in hand 1?")
    answer_total(phone, 1)
    assert sheet.points() == [[4, 1]]


def test_a_hand_that_another_phone_has_just_saved_is_counted_once(phone, other, sheet):
    phone.sweep(1)
    other.says("Hand 1 saved")
    other.sweep(1)
    other.press("count it once")
    other.all_sent()
    assert sheet.points() == [[4, 0]]


def test_the_same_result_from_two_phones_is_asked_about(phone, other, sheet):
    other.enter_sweep(1)
    phone.sweep(1)
    expect(other("#overtaken")).to_be_in_viewport()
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


@pytest.mark.parametrize("signal", [True, False])
def test_an_entry_that_becomes_the_next_hand_takes_its_late_scopa_along(phone, other, sheet, signal):
    other.pick("settebello", 1)
    phone.sweep(1)
    other.says("Another phone has saved hand 1.")
    if not signal:
        other.lose_signal()
    other.scopa(2)
    other.enter_sweep(1)
    other.press("Mine is hand 2")
    other.save()
    other.find_signal()
    other.all_sent()
    assert sheet.points() == [[4, 0], [4, 1]]
    phone.shows(8, 1)
    expect(phone("#scopa-question .question")).to_have_count(0)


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


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        ("theirs is right", [[5, 0]]),
        ("mine is right", [[1, 4]]),
        ("mine came after", [[5, 0], [0, 4]]),
    ],
)
def test_another_result_is_shown_beside_the_first(phone, other, sheet, answer, points):
    phone.scopa(1)
    other.has_scopas(1, 0)
    other.lose_signal()
    phone.sweep(1)
    other.sweep(2)
    other.find_signal()
    expect(other(".differences [scope=row]")).to_have_text(["Cards", "Denari", "Settebello", "Primiera"])
    other.press(answer)
    other.all_sent()
    assert sheet.points() == points
    other.sweep(1)
    other.all_sent()
    assert sheet.points() == [*points, [4, 0]]


def test_a_scopa_tapped_on_an_overtaken_entry_is_not_lost(phone, other):
    other.count("cards", 1, 23)
    phone.sweep(1)
    expect(other("#overtaken")).to_be_visible()
    other.scopa(2)
    other.press("Clear")
    other.press("It was in hand 2")
    phone.has_scopas(0, 1)


def test_an_entry_keeps_its_scopas_when_its_rival_is_removed(phone, sheet):
    phone.scopa(1)
    phone.enter_sweep(1)
    phone.all_sent()
    sheet.play(sweep(2))
    expect(phone("#overtaken")).to_be_visible()
    sheet.do("hands/1/remove/", version=1)
    expect(phone("#overtaken")).to_be_hidden()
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


@pytest.mark.parametrize(("earlier", "oldest_kept"), [(11, 1), (12, 2), (14, 4)])
def test_a_phone_keeps_copies_of_its_twelve_latest_sheets(phone, sheet, earlier, oldest_kept):
    for at in range(1, earlier + 1):
        phone.page.evaluate(f"localStorage['marquoir:live:/{at}/'] = JSON.stringify({{ at: {at} }})")
    sheet.play(sweep(1))
    phone.shows(4, 0)
    stored = phone.page.evaluate("Object.keys(localStorage)")
    copies = {name.removeprefix("marquoir:live:") for name in stored if name.startswith("marquoir:live:")}
    assert copies == {sheet.path, *(f"/{at}/" for at in range(oldest_kept, earlier + 1))}
