import pytest
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, best, sweep
from tests.support.sheets import Sheet


def test_typed_digits_of_any_script(phone):
    phone("#cards-1").fill(" ٢٣ ")
    expect(phone("#cards-2")).to_have_value("17")


def test_a_refused_hand_stays_in_the_form(phone, sheet):
    phone.enter_reference()
    phone("#cards-1").fill("2 3")
    phone.tap("#save")
    expect(phone("#error-cards")).to_contain_text("“2 3” is not a whole number")
    phone("#cards-1").fill("5")
    phone.tap("#save")
    expect(phone("#error-denari")).to_contain_text("more coins (6) than cards (5)")
    assert (sheet.points(), phone.outbox()) == ([], [])
    phone.count("cards", 1, 23)
    phone.save()
    assert sheet.points() == [[4, 3]]


def test_an_empty_hand_is_refused(phone):
    phone.tap("#save")
    expect(phone("#hand .error:not(:empty)")).to_have_count(4)


def test_picking_winners_is_remembered(phone, new_sheet):
    phone.press("Just pick winners")
    phone.open(other := new_sheet())
    for point, side in {"cards": "tie", "denari": 2, "settebello": 1, "primiera": 2}.items():
        phone.pick(point, side)
    phone.save()
    assert other.points() == [[1, 2]]


def test_picking_by_mistake_loses_no_count(phone):
    phone.count("cards", 1, 23)
    phone.press("Just pick winners")
    expect(phone("#cards-is-1")).to_be_checked()
    phone.press("Count the cards")
    expect(phone("#cards-1")).to_have_value("23")


@pytest.mark.parametrize("away", ["reload", "language", "rules"])
def test_a_half_entered_hand_survives(phone, away):
    phone.scopa(2)
    phone.count("cards", 1, 23)
    phone.press("Work out primiera")
    phone.pick("best_1_cups", 6)
    if away == "reload":
        phone.page.reload()
    elif away == "language":
        phone.press("FR")
        phone.says("Enregistrer la donne")
    else:
        phone.tap("#title-primiera")
        expect(phone("h3#primiera")).to_be_in_viewport()
        phone.tap("#resume")
    expect(phone("#cards-2")).to_have_value("17")
    expect(phone("#scopas-2")).to_have_value("1")
    expect(phone("[name=best_1_cups][value='6']")).to_be_checked()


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
    phone.says("How to play Scopa")
    if not copy_kept:
        phone.page.evaluate(f"localStorage.removeItem('marquoir:live:{sheet.path}')")
    phone.page.go_back()
    phone.shows(4, 0)
    phone.save()
    phone.all_sent()
    assert sheet.points() == [[4, 0], [4, 1]]


def test_the_grid_and_the_settebello_never_disagree_in_silence(phone):
    phone.pick("settebello", 1)
    phone.press("Work out primiera")
    phone.pick("best_1_coins", 6)
    phone.says("The best coins disagree with the settebello")
    phone.pick("best_2_coins", 5)
    phone.pick("best_1_cups", 6)
    phone.pick("settebello", 2)
    expect(phone("[name=best_2_coins][value='7']")).to_be_checked()
    expect(phone(".verdict")).to_be_empty()


def test_a_double_tap_saves_one_hand(phone, sheet):
    phone.enter_reference()
    phone.double_tap("#save")
    phone.shows(4, 3)
    phone.all_sent()
    assert sheet.points() == [[4, 3]]
    expect(phone("#hand .error:not(:empty)")).to_have_count(0)


def test_correct_remove_and_put_back(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE, sweep(2)))
    phone.tap("#hand-1-summary")
    phone.press("Correct")
    phone.pick("primiera", 1)
    phone.tap("#save")
    phone.shows(5, 6)
    phone.says("corrected, was 4–3")
    phone.tap("#hand-2-summary")
    phone.press("Remove")
    phone.shows(5, 2)
    phone.pause()
    phone.press("Put it back")
    phone.shows(5, 6)


def test_an_unfinished_correction_says_so_and_can_be_dropped(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).path + "hands/1/")
    phone.pick("primiera", 1)
    phone.page.reload()
    phone.says("These are your earlier changes")
    phone.press("Back to the sheet")
    phone.open(sheet.path + "hands/1/")
    expect(phone("#preview")).to_have_text("4–3")


def test_the_form_follows_the_house_rules(new_phone):
    phone = new_phone("/")
    expect(phone("[name=napola]")).to_be_hidden()
    phone.tap(".switches summary")
    phone.tap("[name=napola]")
    phone.tap("[name=re_bello]")
    phone.press("Start the game")
    phone.enter_sweep(1)
    phone.lose_signal()
    phone.pick("re_bello", 2)
    phone.pick("napola", 1)
    phone.pick("napola_run", 4)
    expect(phone("#preview")).to_have_text("8–1")
    phone.save()
    phone.shows_provisional(8, 1)
    phone.find_signal()
    phone.shows(8, 1)


def test_a_change_of_deck_keeps_what_was_entered_and_works_out_the_rest(phone, sheet):
    phone.count("cards", 1, 23)
    sheet.do("settings/", was_house_rules="plain", deck=36)
    expect(phone("#cards-2")).to_have_value("13")
    expect(phone("[data-point=cards] .middle")).to_have_text("1818")
    expect(phone("[data-point=denari] .middle .chip")).to_have_count(0)
    expect(phone("[name=best_1_cups][value='2']")).to_have_count(0)


def test_ending_the_game_with_a_hand_in_the_form(phone, sheet):
    phone.enter_sweep(1)
    phone.tap("[href$='settings/']")
    phone.press("Beto")
    phone.says("Beto wins!")
    phone.tap("#save")
    expect(phone("#error-form")).to_contain_text("The game is over")
    phone.press("Undo: the game goes on")
    expect(phone("#winner")).to_have_count(0)
    phone.save()
    assert sheet.points() == [[4, 0]]


def test_names_being_typed_survive_the_language_switch(new_phone):
    phone = new_phone("/")
    phone.pick("table", 3)
    phone("#player-3").fill("Zoé")
    phone.press("FR")
    phone.press("Commencer la partie")
    expect(phone(".tile .name")).to_have_text(["Joueur 1", "Joueur 2", "Zoé"])


def test_the_calculator_on_its_own(new_phone):
    phone = new_phone("/en/primiera/")
    for field, card in best(". . . C", "6 6 6 .").items():
        phone.pick(field, card)
    phone.says("The primiera goes to Player 2.")
    phone.press("FR")
    phone.says("La primiera revient à Joueur 2.")
    expect(phone(".sum b")).to_have_text(["73", "75"])
    assert phone.page.evaluate("localStorage.length") == 0
