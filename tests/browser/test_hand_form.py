import pytest
from playwright.sync_api import expect

from tests.browser.touch import asks, give, has_figures, has_picked, in_sight, open_guide, switch_language
from tests.support.hands import sweep
from tests.support.sheets import Sheet

ERRORS = "#hand .error:not(:empty)"


def test_the_main_button_is_always_the_next_step(phone):
    for point, step in {
        "cards": "Count the cards",
        "denari": "Count the denari",
        "settebello": "Find the settebello",
        "primiera": "Work out the primiera",
    }.items():
        expect(phone("#save")).to_have_text(step)
        phone.pick(point, 1)
    expect(phone("#save")).to_have_text("Save the hand")


def test_a_button_replaces_only_the_counts_that_contradict_it(phone):
    phone.count("cards", 1, 23)
    phone.pick("cards", 1)
    has_figures(phone, "cards", 23, 17)
    phone.pick("cards", 2)
    has_figures(phone, "cards", "", "")
    has_picked(phone, "cards", 2)


def test_a_winner_tapped_after_the_primiera_was_worked_out_stands(phone, sheet):
    phone.pick_all(cards=1, denari=1, settebello=1)
    open_guide(phone)
    give(phone, best_2_cups=7, best_2_swords=7, best_2_batons=7, best_2_coins=5)
    asks(phone, "Any scopas?")
    phone.press("Close")
    phone.pick("primiera", 1)
    phone.save()
    phone.shows(4, 0)
    assert sheet.points() == [[4, 0]]


def test_a_new_settebello_is_not_refused_over_cards_out_of_sight(phone):
    phone.pick_all(cards=1, denari=1, settebello=1)
    open_guide(phone)
    give(phone, best_2_cups=7, best_2_swords=7, best_2_batons=7, best_2_coins=5)
    phone.press("Close")
    phone.pick("settebello", 2)
    has_picked(phone, "settebello", 2)
    expect(phone(ERRORS)).to_have_count(0)
    expect(phone("#save")).to_have_text("Work out the primiera")


def test_a_refused_hand_stays_in_the_form_and_its_message_goes_once_mended(phone, sheet):
    phone.count("denari", 1, 10)
    phone.pick_all(cards=1, primiera=1, settebello=2)
    phone.tap("#save")
    expect(in_sight(phone, ERRORS)).to_contain_text("Beto: the settebello is a coin")
    assert (sheet.points(), phone.outbox()) == ([], [])
    phone.pick("settebello", 1)
    expect(phone(ERRORS)).to_have_count(0)
    phone.save()
    phone.shows(4, 0)


def test_the_game_is_over_goes_when_the_table_plays_on(new_phone, new_sheet):
    sheet = new_sheet().play(sweep(1))
    phone = new_phone(sheet)
    phone.lose_signal()
    phone.sweep(2)
    sheet.do("settings/", was_target=11, target="other", other_target=4)
    phone.find_signal()
    phone.says("The game is over")
    phone.tap("#notices [form=play-on]")
    phone.shows(4, 4)
    expect(phone(".error:not(:empty):visible")).to_have_count(0)


@pytest.mark.parametrize("table", ["2", "4"])
def test_the_tiles_hold_with_two_digits_and_a_hand_unsent(new_phone, new_sheet, table):
    def tiles():
        return [tile.bounding_box() for tile in phone(".tile").all()]

    sheet = new_sheet(table=table, target=31)
    phone = new_phone(sheet, width=360, height=560)
    empty = tiles()
    sheet.play(sweep(1, 8), sweep(2, 8))
    expect(phone("#total-2")).to_have_text("12")
    phone.lose_signal()
    phone.sweep(1)
    phone.says("Not yet sent")
    phone.pick("cards", 1)
    expect(phone(".s1 .provisional")).to_have_text("16")
    assert tiles() == empty
    assert (
        phone(".score").evaluate_all("(all) => all.filter((s) => s.scrollWidth > s.clientWidth).length") == 0
    )


@pytest.mark.parametrize("away", ["reload", "language", "rules"])
def test_a_half_entered_hand_survives(phone, away):
    phone.scopa(2)
    open_guide(phone)
    give(phone, cards_1=23, denari_1=6, settebello=1, best_2_cups=7)
    if away == "reload":
        phone.page.reload()
    elif away == "language":
        phone.press("Close")
        switch_language(phone, "fr")
    else:
        phone.press("Rule")
        phone.press("More in the rules")
        expect(phone("h3#primiera")).to_be_in_viewport()
        phone.tap("#resume")
    has_figures(phone, "cards", 23, 17)
    phone.has_scopas(0, 1)
    open_guide(phone)
    expect(phone("#guide .sides .answer").first).to_have_attribute("name", "best_1_swords")


@pytest.mark.parametrize("copy_kept", [True, False])
def test_the_back_button_never_takes_an_entry_for_the_hand_before(new_phone, sheet, copy_kept):
    phone = new_phone("/", plain_http=True)
    phone.press("Start the game")
    phone.sweep(1)
    sheet = Sheet(sheet.client, phone.path)
    phone.scopa(2)
    phone.enter_sweep(1)
    phone.all_sent()
    phone.press("Rules")
    phone.press("All the rules")
    phone.says("How to play Scopa")
    if not copy_kept:
        phone.page.evaluate(f"localStorage.removeItem('marquoir:live:{sheet.path}')")
    phone.page.go_back()
    phone.shows(4, 0)
    phone.save()
    phone.all_sent()
    assert sheet.points() == [[4, 0], [4, 1]]


def test_the_form_follows_the_house_rules(new_phone):
    phone = new_phone("/")
    expect(phone("[name=napola]")).to_be_hidden()
    phone.tap(".switches summary")
    phone.tap("[name=napola]")
    phone.tap("[name=re_bello]")
    phone.press("Start the game")
    phone.enter_sweep(1)
    phone.lose_signal()
    phone.pick_all(re_bello=2, napola=1, napola_run=4)
    expect(phone(".plus")).to_have_text(["+8", "+1"])
    phone.save()
    phone.shows_provisional(8, 1)
    phone.find_signal()
    phone.shows(8, 1)


def test_a_change_of_deck_changes_what_the_guide_offers(phone, sheet):
    phone.count("cards", 1, 23)
    sheet.do("settings/", was_house_rules="plain", deck=36)
    has_figures(phone, "cards", "", "")
    phone.count("cards", 1, 23)
    has_figures(phone, "cards", 23, 13)
    open_guide(phone)
    expect(phone("#guide .answer")).to_have_count(10)  # Nine coins cannot tie.
    give(phone, denari_1=6, settebello=1, best_2_cups=7, best_2_swords=7, best_2_batons=7)
    expect(phone("#guide .faces [value='3']")).to_be_visible()
    expect(phone("#guide .faces [value='2']")).to_have_count(0)


def test_ending_early_shows_a_finished_sheet_and_keeps_the_entry_for_an_undo(phone):
    phone.pick_all(cards=1, denari=1)
    phone.menu("Change or end this game")
    phone.press("Beto")
    expect(in_sight(phone, "#winner")).to_contain_text("Beto wins!")
    expect(phone("#save, .plus:not(:empty), [data-scopa]").filter(visible=True)).to_have_count(0)
    phone.press("Undo: the game goes on")
    expect(phone(".plus")).to_have_text(["+2", "+0"])
    phone.pick_all(settebello=1, primiera=1)
    phone.save()
    phone.shows(4, 0)
