"""A double tap, or a slip mended at once, gives one answer to the question that was asked."""

import pytest
from playwright.sync_api import expect

from tests.browser.touch import (
    answer,
    answer_at_once,
    asks,
    at_once,
    centre,
    has_figures,
    open_guide,
    twice,
)
from tests.support.hands import REFERENCE


def posts_of(phone):
    posts = []
    phone.page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    return posts


@pytest.mark.parametrize(("first", "second"), [(15, 15), (3, 4)])
def test_two_quick_taps_count_for_the_side_that_was_asked(new_phone, new_sheet, first, second):
    phone = new_phone(new_sheet(table=3))
    open_guide(phone)
    answer_at_once(phone, answer("cards_1", first), answer("cards_1", second))
    asks(phone, "Beto, how many cards?")
    phone.press("Close")
    has_figures(phone, "cards", second, "", "")


def test_a_slip_on_the_form_is_mended_at_once(phone):
    at_once(phone, "[name=cards][value='1']", "[name=cards][value='2']", "[name=denari][value='2']")
    expect(phone(".plus")).to_have_text(["+0", "+2"])


def test_a_double_tap_notes_one_scopa_and_takes_one_back(phone):
    twice(phone, "[data-scopa='1']")
    phone.settle()
    phone.has_scopas(1, 0)
    phone.scopa(1)
    phone.has_scopas(2, 0)
    twice(phone, "[data-minus='1']")
    phone.settle()
    phone.has_scopas(1, 0)


def test_quick_scopas_for_two_sides_both_count(phone):
    at_once(phone, "[data-scopa='1']", "[data-scopa='2']")
    phone.has_scopas(1, 1)


def test_a_double_tap_opens_the_guide_and_answers_nothing(new_phone, sheet):
    phone = new_phone(sheet, reduced_motion="reduce")  # No slide shields the answers.
    twice(phone, "#save")
    phone.settle()
    asks(phone, "Anna, how many cards?")
    expect(phone("#guide .lit, #guide .recap")).to_have_count(0)


def test_a_double_tap_saves_one_correction_and_shows_the_sheet(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).path + "hands/1/")
    posts = posts_of(phone)
    phone.pick("primiera", 1)
    twice(phone, "#save")
    phone.says("corrected, was 4–3")
    assert (phone.path, len(posts), sheet.points()) == (sheet.path, 1, [[5, 2]])
    expect(phone("#guide")).to_be_hidden()


def test_a_saved_correction_is_not_sent_again_while_the_sheet_is_on_its_way(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).path + "hands/1/")
    posts = posts_of(phone)
    phone.pick("primiera", 1)
    save = centre(phone, "#save")
    # "No content" leaves the old page on the screen, as a slow network does.
    phone.page.route(f"**{sheet.path}", lambda route: route.fulfill(status=204))
    with phone.page.expect_request(lambda request: request.is_navigation_request()):
        phone.page.touchscreen.tap(*save)
    phone.rest_thumb()
    phone.page.touchscreen.tap(*save)
    phone.settle()
    assert len(posts) == 1


def test_a_double_tap_on_remove_does_not_put_the_hand_back(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE))
    posts = posts_of(phone)
    phone.tap("#hand-1-summary")
    phone("#hand-1 button").scroll_into_view_if_needed()
    twice(phone, "#hand-1 button")
    phone.says("Removed hand (4–3)")
    assert (len(posts), sheet.points()) == (1, [])
