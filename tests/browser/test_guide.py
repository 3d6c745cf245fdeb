import pytest
from playwright.sync_api import expect

from tests.browser.touch import answer, asks, centre, give, has_figures, has_picked, in_sight, open_guide

BETO_HAS_THREE_SEVENS = {"best_2_cups": 7, "best_2_swords": 7, "best_2_batons": 7}


def test_it_asks_only_what_is_left(phone):
    phone.pick_all(cards=2, settebello=1, primiera=1)
    open_guide(phone)
    asks(phone, "(denari)?")
    give(phone, denari_2=7)
    asks(phone, "Any scopas?")
    has_figures(phone, "denari", 3, 7)
    expect(phone("#save")).to_have_text("Save the hand")


@pytest.mark.parametrize("button", ["Back", "Change"])
def test_the_answer_before_is_shown_and_can_be_given_again(phone, button):
    open_guide(phone)
    give(phone, cards_1=23)
    expect(phone(".recap")).to_contain_text("Anna (23), Beto (17)")
    phone.press(button)
    asks(phone, "Anna, how many cards?")
    give(phone, cards_2=24)
    expect(phone(".recap")).to_contain_text("Anna (16), Beto (24)")


@pytest.mark.parametrize("way_out", ["Close", "the phone's Back"])
def test_leaving_keeps_the_answers_and_the_sheet(new_phone, sheet, way_out):
    phone = new_phone("/en/rules/").open(sheet)
    open_guide(phone)
    give(phone, cards_1=23)
    if way_out == "Close":
        phone.press("Close")
    else:
        phone.page.go_back()
    expect(phone("#guide")).to_be_hidden()
    has_figures(phone, "cards", 23, 17)
    phone.until("!history.state")
    phone.page.go_back()
    phone.says("How to play Scopa")


def test_a_reload_in_the_guide_leaves_no_idle_step_for_the_back_button(new_phone, sheet):
    phone = new_phone("/en/rules/").open(sheet)
    open_guide(phone)
    phone.page.reload()
    phone.until("!history.state")
    phone.page.go_back()
    phone.says("How to play Scopa")


def test_counting_again_keeps_the_old_counts_until_there_are_new_ones(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3))
    phone.counts("cards", 18, 12)
    open_guide(phone, "cards")
    give(phone, cards_1=5)
    phone.press("Back")
    asks(phone, "Anna, how many cards?")
    phone.press("Back")
    expect(phone("#guide")).to_be_hidden()
    has_figures(phone, "cards", 18, 12, 10)
    phone.counts("cards", 12, 18)
    has_figures(phone, "cards", 12, 18, 10)


def test_the_next_pile_is_asked_after_a_reload_and_cannot_exceed_the_deck(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3))
    phone.counts("cards", 18)
    phone.page.reload()
    open_guide(phone)
    asks(phone, "Beto, how many cards?")
    expect(phone("#guide .answer").last).to_have_text("22")


def test_each_question_has_its_rule_in_place(phone, sheet):
    open_guide(phone)
    phone.press("Rule")
    expect(in_sight(phone, "#guide-rule")).to_contain_text("the biggest pile", use_inner_text=True)
    give(phone, cards_1=23)
    expect(phone("#guide-rule")).to_be_hidden()
    phone.press("Rule")
    expect(phone("#guide-rule p").filter(visible=True)).to_contain_text("the most coins")
    assert phone.path == sheet.path


def test_the_settebellos_link_opens_on_its_rule(phone):
    open_guide(phone, "settebello")
    phone.says("the pile that holds the seven of coins")
    give(phone, settebello=2)
    has_picked(phone, "settebello", 2)


def test_an_impossible_answer_is_explained_and_not_taken(new_phone, sheet):
    phone = new_phone(sheet, width=360, height=560)
    open_guide(phone)
    give(phone, cards_1=36)
    expect(phone(answer("denari_1", 4))).to_be_disabled()
    phone.page.touchscreen.tap(*centre(phone, answer("denari_1", 4)))
    expect(in_sight(phone, "#guide .error")).to_contain_text("Check both counts")
    phone.settle()
    asks(phone, "(denari)?")
    give(phone, denari_1=8)
    expect(phone("#guide .error")).to_be_empty()


@pytest.mark.parametrize(
    ("table", "close", "clear", "pile"), [(2, [21], [22], "other"), (3, [15, 14], [18, 12], "last")]
)
def test_a_close_count_suggests_a_check(new_phone, new_sheet, table, close, clear, pile):
    phone = new_phone(new_sheet(table=table))
    hints = phone.page.get_by_text(f"That is close: check the {pile} pile").filter(visible=True)
    open_guide(phone)
    give(phone, **{f"cards_{side}": count for side, count in enumerate(close, 1)})
    expect(hints).to_have_count(1)
    phone.press("Close")
    expect(phone("#guide")).to_be_hidden()
    expect(hints).to_have_count(1)
    phone.counts("cards", *clear)
    expect(hints).to_have_count(0)


def test_the_primiera_stops_when_it_is_certain_and_can_go_on_to_the_full_sums(phone, sheet):
    phone.pick_all(cards=1, denari=1, settebello=1)
    open_guide(phone)
    give(phone, **BETO_HAS_THREE_SEVENS, best_2_coins=5)
    phone.press("Why?")
    asks(phone, "The primiera goes to Beto.")
    expect(phone(".sum")).to_have_text(["at most 75", "78"])
    phone.press("See the full sums")
    give(phone, best_1_cups=6, best_1_swords=6, best_1_batons=1)
    expect(phone(".sum")).to_have_text(["73", "78"])
    phone.save()
    phone.shows(3, 1)
    assert sheet.export()["hands"][0]["primiera_totals"] == [73, 78]


def test_a_worked_out_primiera_opens_on_its_verdict_and_can_be_started_again(phone):
    open_guide(phone, "primiera")
    give(phone, settebello=2, **BETO_HAS_THREE_SEVENS)
    phone.press("Close")
    open_guide(phone, "primiera")
    asks(phone, "The primiera goes to Beto.")
    phone.press("Start again")
    give(phone, primiera=1)
    expect(phone("#guide")).to_be_hidden()
    has_picked(phone, "primiera", 1)
    has_picked(phone, "settebello", 2)


def test_it_asks_about_the_house_rules(new_phone, new_sheet):
    phone = new_phone(new_sheet(napola="on", re_bello="on"))
    open_guide(phone)
    give(phone, cards_1=23, denari_1=6, settebello=1, re_bello=2, napola=1, napola_run=4, primiera=2)
    phone.save()
    phone.shows(7, 2)


def test_nobody_may_have_the_napola(new_phone, new_sheet):
    phone = new_phone(new_sheet(napola="on"))
    phone.enter_sweep(1)
    open_guide(phone, "napola")
    give(phone, napola="")
    phone.save()
    phone.shows(4, 0)


def test_all_ten_coins_leave_one_answer_about_the_napola(new_phone, new_sheet):
    phone = new_phone(new_sheet(napola="on"))
    open_guide(phone)
    give(phone, cards_1=25, denari_1=10, settebello=1)
    phone(answer("napola", "")).tap(force=True)
    expect(phone("#guide .error")).to_contain_text("contradicts the counts")
    give(phone, napola=1, napola_run=10, primiera=1)
    phone.save()
    phone.shows(14, 0)


@pytest.mark.parametrize(
    ("locale", "suits", "letters"), [("fr-FR", "french", "VDR"), ("fr-FR", "italian", "FCR")]
)
def test_the_cards_have_the_readers_suits_and_letters(new_phone, sheet, locale, suits, letters):
    phone = new_phone(f"/suits/{suits}/?next={sheet.path}", locale=locale)
    open_guide(phone, "primiera")
    give(phone, settebello=1, **BETO_HAS_THREE_SEVENS)
    court = phone(answer("best_2_coins", "court"))
    expect(court.locator(".rank")).to_have_text(letters, use_inner_text=True)
    expect(court.locator("use")).to_have_attribute("href", "#i-coins")
    drawn = (
        "(all) => all.filter((path) => getComputedStyle(path).display !== 'none').map((p) => p.classList[0])"
    )
    assert phone("#i-coins path").evaluate_all(drawn) == [suits]


def test_a_small_pile_is_counted_under_its_own_name_and_either_side_may_count(phone):
    open_guide(phone)
    asks(phone, "Anna, how many cards?")
    phone.tap(answer("cards_1", 17))
    asks(phone, "(denari)?")
    phone.tap("#guide [value=other]")
    asks(phone, "Beto, how many")
    give(phone, denari_2=4, settebello=1, primiera=2)
    has_figures(phone, "cards", 17, 23)
    has_figures(phone, "denari", 6, 4)


def test_the_last_screen_parts_the_hands_points_from_its_scopas(new_phone, new_sheet):
    phone = new_phone(new_sheet(game="chkobba"))
    phone.tap(".others summary")
    phone.tap("[name=extra_2]")
    phone.press("5")
    open_guide(phone)
    give(phone, cards_1=23, denari_1=6, settebello=1, sevens_1=2, sixes_1=3)
    expect(phone(".side-tally output")).to_have_text(["0", "0"])
    expect(phone(".hand-points b")).to_have_text(["+4", "+5"])
    expect(phone(".awards li").last).to_contain_text("Beto+5")
    phone.press("Close")
    has_figures(phone, "primiera", "2 sevens, 3 sixes", "2 sevens, 1 six")


def test_the_memo_opens_from_the_guide_and_leaves_it_open(phone):
    open_guide(phone)
    phone.press("Rule")
    phone.press("How to play, on one screen")
    expect(phone("#memo[open]")).to_contain_text("take out the 8s, 9s and 10s")
    phone.page.keyboard.press("Escape")
    asks(phone, "how many cards?")
