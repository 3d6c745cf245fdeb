import pytest
from playwright.sync_api import expect

from tests.support.hands import sweep


def shown_cards(phone):
    return tuple(int(box.input_value()) for box in phone("[data-point=cards] .count").all())


def test_the_last_count_fills_in_with_a_hint_when_it_is_close(phone):
    hint = phone("[data-point=cards] .hint")
    phone.count("cards", 2, 21)
    expect(phone("#cards-1")).to_have_value("19")
    expect(hint).to_contain_text("count the other pile")
    phone.count("cards", 1, 22)
    expect(phone("#cards-2")).to_have_value("18")
    expect(hint).to_be_empty()
    phone.tap("[data-point=cards] .middle .chip")
    expect(hint).to_contain_text("count the other pile")


@pytest.mark.parametrize("cards", [(10, 18, 12), (8, 9, 13, 10), (9, 4, 5, 6, 8, 8)])
def test_every_side_may_tap_its_count(new_phone, new_sheet, cards):
    phone = new_phone(new_sheet(table=len(cards)))
    phone.counts("cards", *cards)
    assert shown_cards(phone) == cards


def test_a_last_count_that_disagrees_is_pointed_out(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3, player_3="Chloé"))
    phone.counts("cards", 15, 14)
    phone.says("That is close. Chloé: count your pile to be sure.")
    phone.counts("cards", 12)
    assert shown_cards(phone) == (15, 14, 12)
    phone.says("That makes 41 cards")


def test_counts_are_corrected_in_turn(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3))
    phone.counts("cards", 18, 12)
    phone.tap("#cards-1")
    phone.counts("cards", 12, 18)
    assert shown_cards(phone) == (12, 18, 10)


def test_a_slip_on_the_last_count_is_tapped_again(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3))
    phone.counts("cards", 18, 12, 11, 10)
    assert shown_cards(phone) == (18, 12, 10)


def test_the_turn_goes_round_from_whoever_counts_first(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3))
    phone.tap("#cards-2")
    phone.counts("cards", 12, 10, 18)
    assert shown_cards(phone) == (18, 12, 10)


@pytest.mark.parametrize("typed", [1, 2])
def test_a_typed_count_passes_the_turn_on(new_phone, new_sheet, typed):
    phone, cards = new_phone(new_sheet(table=3)), (18, 12, 10)
    for side, count in enumerate(cards[:typed], 1):
        phone.tap(f"#cards-{side}")
        phone.page.keyboard.type(str(count))
    phone.counts("cards", *cards[typed:])
    assert shown_cards(phone) == cards


def test_a_correction_counts_again_from_the_first_side(new_phone, new_sheet):
    sheet = new_sheet(table=3).play({**sweep(1), "cards_1": 18, "cards_2": 12})
    phone = new_phone(sheet.path + "hands/1/")
    phone.counts("cards", 12, 18, 10)
    assert shown_cards(phone) == (12, 18, 10)


def test_a_rare_count_needs_no_keyboard(phone):
    phone.tap("[data-point=cards] [data-side='2'] [data-more]")
    phone.tap("[data-point=cards] .others [value='31']")
    expect(phone("#cards-1")).to_have_value("9")


def test_the_shared_pad_keeps_its_turn_through_a_reload(new_phone, new_sheet):
    phone = new_phone(new_sheet(table="3"))
    phone.counts("cards", 18, 12)
    phone.page.reload()
    phone.counts("cards", 10)
    assert shown_cards(phone) == (18, 12, 10)
