from playwright.sync_api import expect

from tests.browser.touch import asks, give, in_sight


def test_only_a_phones_first_game_says_to_play_first(new_phone):
    phone = new_phone("/", width=360, height=560)
    phone.tap("#start")
    expect(in_sight(phone, "#first-hand")).to_contain_text("Play the hand first")
    expect(phone("[name=cards]:visible")).to_have_count(0)
    expect(new_phone(phone.path)("[name=cards]:visible")).to_have_count(3)
    phone.scopa(2)
    phone.page.reload()
    expect(phone(".plus")).to_have_text(["", "+1"])
    phone.press("The hand is over: count")
    asks(phone, "how many cards?")
    give(phone, cards_1=17, denari_1=6, settebello=1, primiera=2)
    phone.save()
    phone.shows(2, 3)
    expect(phone("#first-hand")).to_be_hidden()
    phone.open("/?game=scopa").tap("#start")
    in_sight(phone, "[name=cards][value='1']")


def test_a_scopa_shows_at_once_and_its_button_fills_the_tile_until_then(phone):
    expect(phone("[data-minus]:visible")).to_have_count(0)
    phone.lose_signal()
    phone.scopa(1)
    expect(phone(".plus")).to_have_text(["+1", ""])
    expect(phone("[data-minus]:visible")).to_have_count(1)
