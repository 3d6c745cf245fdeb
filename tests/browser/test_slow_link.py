import pytest
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, one_point, sweep

NO_ANSWER = "No answer yet: that may or may not be saved."
# The browser's own timeout runs a hundred times faster for posts, so that no test waits for it.
HURRY_POSTS = """{
  const { open, send } = XMLHttpRequest.prototype;
  window.patience = [];
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  XMLHttpRequest.prototype.open = function (method, ...rest) {
    this.posts = method === "POST";
    open.call(this, method, ...rest);
  };
  XMLHttpRequest.prototype.send = function (body) {
    const { timeout, ontimeout } = this;
    if (this.posts && patience.push(timeout) < 4) {
      this.timeout = timeout / 100;
      this.ontimeout = () => { skipped += timeout; ontimeout(); };
    }
    send.call(this, body);
  };
}"""


def hold(phone, pattern):
    held = []
    phone.page.route(pattern, lambda route: held.append(route))
    return held


def remove_the_hand(phone):
    phone.tap("#hand-1-summary")
    phone.press("Remove")


def test_each_timeout_makes_the_next_try_more_patient(new_phone, sheet):
    phone = new_phone()
    phone.context.add_init_script(HURRY_POSTS)
    phone.open(sheet.play(REFERENCE))
    held = hold(phone, "**/remove/")
    remove_the_hand(phone)
    for _ in range(2):
        phone.settle()
        expect(phone("[aria-busy]")).to_have_count(0)
        phone.press("Remove")
    first, second, third = phone.page.evaluate("patience")
    assert first == 8000 and 16_000 <= second < third == 30_000
    for route in held:
        route.abort()


def test_a_slow_answer_is_waited_for(new_phone, sheet):
    phone = new_phone()
    phone.page.clock.install()
    phone.open(sheet.play(REFERENCE))
    held = hold(phone, "**/remove/")
    remove_the_hand(phone)
    expect(phone("[aria-busy]")).to_have_text("Remove")
    phone.page.clock.run_for(4500)
    phone.press("Remove")
    (route,) = held
    route.continue_()
    phone.says("Put it back")
    expect(phone("#flash")).to_be_empty()


def test_an_unanswered_removal_is_in_doubt_until_the_sheet_shows_it(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE))
    phone.lose_answers()
    remove_the_hand(phone)
    phone.says(NO_ANSWER)
    assert sheet.points() == []
    phone.find_signal()
    phone.shows(0, 0)
    expect(phone("#flash")).to_be_empty()


def test_an_unanswered_correction_finds_out_by_itself(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).path + "hands/1/")
    phone.pick("primiera", 1)
    held = hold(phone, "**/hands/1/")
    phone.tap("#save")
    expect(phone("#save")).to_have_attribute("aria-busy", "true")
    phone.until_true(lambda: held)
    held[0].fetch()
    held[0].abort()
    phone.page.unroute("**/hands/1/")
    phone.says(NO_ANSWER)
    expect(phone(".sheet #total-1")).to_have_text("5")
    assert len(sheet.export()["hands"][0]["earlier"]) == 1


def test_a_correction_that_arrived_is_not_called_unsaved(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).path + "hands/1/")
    phone.lose_answers("**/hands/1/")
    phone.pick("primiera", 1)
    phone.tap("#save")
    phone.says(NO_ANSWER)
    phone.open("/").find_signal()
    phone.open(f"{sheet.path}hands/1/")
    expect(phone(".plus")).to_have_text(["+5", "+2"])
    expect(phone("#resumed")).to_be_hidden()


@pytest.fixture
def at_nine_two(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1, 5), one_point(2), one_point(2)))
    phone.shows(9, 2)
    return phone


def assert_refused_by_its_field(phone, sheet):
    expect(phone("#error-settebello")).to_contain_text("Anna: the settebello is a coin")
    expect(phone("#error-settebello")).to_be_in_viewport()
    expect(phone(".tile .provisional")).to_have_text(["", ""])
    expect(phone(".victory:visible, .tile.won")).to_have_count(0)
    phone.shows(9, 2)
    assert sheet.totals() == [9, 2]


def test_an_impossible_hand_never_leaves_the_form(at_nine_two, sheet):
    phone = at_nine_two
    phone.count("cards", 1, 22)
    phone.count("denari", 2, 10)
    phone.pick_all(settebello=1, primiera=2)
    phone.tap("#save")
    assert_refused_by_its_field(phone, sheet)
    assert phone.outbox() == []


def test_a_hand_that_only_the_server_refuses_comes_back_to_the_form(at_nine_two, sheet):
    phone = at_nine_two

    def spoil(route):
        route.continue_(post_data=route.request.post_data + "&denari_1=0&denari_2=10")

    phone.page.route("**/hands/", spoil, times=1)
    phone.pick_all(cards=1, denari=2, settebello=1, primiera=2)
    phone.tap("#save")
    assert_refused_by_its_field(phone, sheet)
    phone.pick("settebello", 2)
    phone.save()
    phone.shows(10, 5)
