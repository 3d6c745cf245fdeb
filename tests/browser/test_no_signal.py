import pytest
from playwright.sync_api import expect

from tests.support.hands import sweep
from tests.support.sheets import Http, Sheet

AMEND_THE_UNSENT_HAND = """(fields) => {
  const name = Object.keys(localStorage).find((each) => each.includes(":outbox:"));
  const hand = JSON.parse(localStorage[name]);
  localStorage[name] = JSON.stringify({ ...hand, values: { ...hand.values, ...fields } });
}"""


def save_impossible_hand(phone):
    """Beto has no coin to be the settebello. The form refuses that, but an earlier release let it through."""
    phone.sweep(1)
    phone.page.evaluate(AMEND_THE_UNSENT_HAND, {"denari_1": "10", "denari_2": "0", "settebello": "2"})


def reconnect(phone):
    phone.find_signal()
    phone.all_sent()


def test_a_whole_game_with_no_signal(phone, sheet):
    phone.lose_signal()
    phone.enter_reference()
    phone.save()
    phone.sweep(2, 2)
    phone.shows_provisional(4, 11)
    phone.shows(0, 0)
    phone.says("Provisional winner, not yet sent")

    phone.tap(phone("#waiting [value=correct]").first)
    phone.count("cards", 1, 24)
    expect(phone(".plus")).to_have_text(["+1", "+3"])
    phone.save()
    phone.shows_provisional(5, 10)
    phone.scopa(1)
    assert sheet.points() == []

    reconnect(phone)
    assert (sheet.points(), sheet.export()["open_scopas"]) == ([[4, 3], [0, 4], [1, 3]], [1, 0])
    phone.shows(5, 10)
    expect(phone(".when-unsent")).to_be_hidden()


def test_unsent_hands_survive_a_reload_and_the_loss_of_cookies(new_phone, sheet):
    phone = new_phone(sheet, plain_http=True)
    phone.context.route("**/hands/", lambda route: route.abort())
    phone.sweep(1, 1)
    phone.page.reload()
    phone.shows_provisional(8, 0)
    phone.context.clear_cookies()
    phone.context.unroute_all()
    reconnect(phone)
    assert sheet.points() == [[4, 0], [4, 0]]


def test_a_lost_answer_stores_each_thing_once(phone, sheet):
    phone.lose_answers("**/hands/")
    phone.enter_reference()
    phone.save()
    phone.sweep(1)
    phone.page.reload()
    phone.shows_provisional(8, 3)
    reconnect(phone)
    assert sheet.points() == [[4, 3], [4, 0]]

    phone.lose_answers()
    phone.scopa(2)
    phone.says("Not yet sent")
    reconnect(phone)
    assert sheet.export()["open_scopas"] == [0, 1]


@pytest.mark.parametrize(("button", "points"), [("correct", [[3, 1], [0, 4]]), ("remove", [[0, 4]])])
def test_changing_a_hand_that_had_arrived_after_all(phone, sheet, button, points):
    phone.lose_answers()
    phone.sweep(1, 2)
    assert sheet.points() == [[4, 0]]
    phone.tap(phone(f"#waiting [value={button}]").last)
    if button == "correct":
        phone.pick("primiera", 2)
        phone.save()
    reconnect(phone)
    assert sheet.points() == points


@pytest.mark.parametrize("trouble", ["hangs", "503", "login page"])
def test_other_troubles_count_as_no_signal(phone, sheet, trouble):
    answers = {
        "hangs": lambda route: None,
        "503": lambda route: route.fulfill(status=503, headers={"Marquoir-Error": "unavailable"}),
        "login page": lambda route: route.fulfill(body="<h1>Hotel Wi-Fi</h1>", content_type="text/html"),
    }
    phone.page.route("**/hands/", answers[trouble], times=1)
    phone.sweep(1)
    phone.shows_provisional(4, 0)
    phone.all_sent()
    assert sheet.points() == [[4, 0]]


def test_the_table_scores_on_while_postgresql_restarts(launch, cluster, new_phone):
    server = launch(DATABASE_URL=cluster.url)
    with Http(server.url) as client:
        sheet = Sheet.new(client)
        scorer, viewer = (new_phone(each, origin=server.url) for each in (sheet, sheet.viewer()))
        cluster.stop()
        with scorer.page.expect_response(lambda response: response.status == 503):
            scorer.enter_reference()
            scorer.save()
        scorer.sweep(2)
        scorer.shows_provisional(4, 7)
        scorer.says("Not yet sent")
        cluster.start()
        viewer.shows(4, 7)
        scorer.all_sent()
        assert sheet.points() == [[4, 3], [0, 4]]


def test_a_refused_hand_waits_to_be_corrected(phone, sheet):
    phone.lose_signal()
    save_impossible_hand(phone)
    phone.sweep(2)
    phone.find_signal()
    phone.says("Needs your answer")
    phone.page.reload()
    expect(phone("#refused")).to_contain_text("Settebello · Beto: the settebello is a coin")
    assert sheet.points() == []
    phone.tap("#refused [value=correct]")
    phone.pick("settebello", 1)
    phone.save()
    phone.all_sent()
    assert sheet.points() == [[4, 0], [0, 4]]


def test_a_corrected_hand_keeps_the_rules_that_it_was_entered_under(new_phone, new_sheet):
    phone = new_phone(sheet := new_sheet(re_bello="on"))
    phone.lose_signal()
    phone.pick("re_bello", 1)
    save_impossible_hand(phone)
    sheet.do("settings/", was_house_rules="re_bello")
    phone.find_signal()
    phone.says("the settebello is a coin")
    phone.press("Cancel")
    expect(phone("#hand [data-point=re_bello]")).to_be_hidden()
    phone.tap("#refused [value=correct]")
    phone.pick("settebello", 1)
    phone.save()
    phone.all_sent()
    assert sheet.points() == [[5, 0]]


def test_removing_a_refused_hand_leaves_the_next_in_its_place(phone, sheet):
    phone.lose_signal()
    save_impossible_hand(phone)
    phone.sweep(2)
    sheet.play(sweep(2))
    phone.find_signal()
    phone.tap("#refused [value=remove]")
    phone.all_sent()
    assert sheet.points() == [[0, 4], [0, 4]]


@pytest.mark.parametrize("sent_meanwhile", [False, True])
def test_a_removed_unsent_hand_can_be_put_back(phone, sheet, sent_meanwhile):
    phone.lose_signal()
    phone.sweep(1, 1, 2)
    phone.double_tap("#waiting .unsent:last-child [value=remove]")
    phone.settle()
    phone.shows_provisional(4, 4)
    if sent_meanwhile:
        reconnect(phone)
    phone.press("Put it back")
    reconnect(phone)
    assert sheet.points() == ([[4, 0], [0, 4], [4, 0]] if sent_meanwhile else [[4, 0], [4, 0], [0, 4]])


@pytest.mark.parametrize(("next_begun", "scopas"), [(True, 0), (False, 1)])
def test_a_removed_hands_scopas_wait_only_for_a_new_entry_of_it(phone, sheet, next_begun, scopas):
    phone.scopa(1)
    phone.lose_signal()
    phone.sweep(1)
    if next_begun:
        phone.count("cards", 2, 24)
    phone.press("Remove")
    phone.sweep(2)
    reconnect(phone)
    assert sheet.points() == [[scopas, 4]]


def test_a_rematch_with_no_signal(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1, 3)))
    phone.lose_signal()
    phone.sweep(1)
    phone.press("Play again")
    phone.shows_provisional(0, 0)
    phone.sweep(2)
    phone.count("cards", 1, 22)
    rematch = phone(".unsent").filter(has_text="Play again")
    expect(rematch).to_be_visible()
    expect(rematch.locator("[value=remove]")).to_be_hidden()
    phone.find_signal()
    phone.shows(0, 4)
    expect(phone("[data-point=cards] .figure")).to_have_text(["22", "18"])
    assert (sheet.totals(), phone.path) == ([11, 0], sheet.rematch().path)


def test_the_table_plays_on_when_the_rematchs_page_does_not_come(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1, 7)))
    phone.lose_answers("**/s/*/")
    phone.press("Play again")
    phone.shows_provisional(0, 0)
    phone.sweep(2)
    phone.find_signal()
    phone.shows(0, 4)


def test_a_hand_after_the_end_goes_in_when_the_table_plays_on(phone, sheet):
    phone.lose_signal()
    phone.sweep(1, 2)
    sheet.do("settings/", target=4)
    phone.find_signal()
    expect(phone("#refused")).to_contain_text("The game is over")
    phone.press("Play on to 11")
    phone.all_sent()
    assert sheet.totals() == [4, 4]


def test_playing_on_with_no_signal_never_lowers_the_target(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1, 7)))
    phone.lose_signal()
    phone.press("Play on to 21")
    sheet.do("settings/", target=31)
    phone.find_signal()
    phone.all_sent()
    assert sheet.export()["target"] == 31
    expect(phone("#status")).to_contain_text("to 31")


def test_a_question_about_the_game_before_an_unsent_rematch_says_so(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1), sweep(1)))
    phone.lose_signal()
    phone.sweep(1)
    expect(phone("#waiting mark")).to_have_text(["Not yet sent"])
    phone.press("Play again")
    phone.shows_provisional(0, 0)
    sheet.play(sweep(2))
    phone.find_signal()
    expect(phone("#refused .heading mark")).to_have_text("previous game")
    expect(phone("#refused .heading mark")).to_be_visible()


def test_a_hand_left_on_an_earlier_game_is_pointed_out(phone, sheet):
    phone.lose_signal()
    phone.sweep(1)
    sheet.do("end/", winner=2)
    phone.find_signal()
    expect(phone("#refused")).to_contain_text("The game is over")
    phone.press("Play again")
    phone.tap("#elsewhere")
    expect(phone("#refused")).to_contain_text("Anna +4")


def test_unsent_hands_follow_a_replaced_link(phone, sheet):
    phone.lose_signal()
    phone.sweep(1)
    new = sheet.post("links/", link="scoring").headers["Location"].removesuffix("share/?replaced=scoring")
    phone.find_signal()
    phone.says("when you open the new link to keep score")
    expect(phone.page.get_by_text("This link opens no sheet")).to_have_count(1)
    expect(phone.page.get_by_text("Play on.")).to_be_hidden()
    phone.page.reload()
    phone.says("when you open the new link to keep score")
    phone.open(new).shows(4, 0)
