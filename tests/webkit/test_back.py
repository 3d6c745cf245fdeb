"""Back brings a page from memory or loads it again, and WebKit then fills its form as it sees fit."""

import pytest

from tests.support.hands import REFERENCE, sweep

RULES = "nav > a[href='/en/rules/']"
SHARE = "nav > a[href$='/share/']"


@pytest.fixture(params=[True, False], ids=["from memory", "loaded again"])
def phone(request, new_iphone):
    return new_iphone(page_cache=request.param)


def leave_and_return(phone, link):
    page = phone.driver.current_url
    phone.tap(link)
    phone.until(f"location.href !== '{page}' && document.readyState === 'complete'")
    phone.back()
    phone.until(f"location.href === '{page}' && document.readyState === 'complete'")


def test_back_closes_the_guide_and_keeps_a_half_entered_hand(phone, sheet):
    phone.open(sheet)
    phone.tap("#save")
    phone.answer("cards_1", 23)
    phone.back()
    phone.sees("#guide", [])
    phone.pick(denari=2)
    leave_and_return(phone, SHARE)
    phone.has_picked(cards=1, denari=2)
    phone.pick(settebello=1, primiera=1)
    phone.tap("#save")
    phone.shows(3, 1)
    leave_and_return(phone, SHARE)
    phone.shows(3, 1)
    phone.has_picked()


def test_a_correction_saves_what_it_shows_after_back(phone, sheet):
    phone.open(sheet.play(sweep(1)).path + "hands/1/")
    phone.pick(primiera=2)
    phone.tap("[data-scopa='2']")
    leave_and_return(phone, RULES)
    phone.sees(".plus", ["+3", "+2"])
    phone.has_picked(cards=1, denari=1, settebello=1, primiera=2)
    phone.tap("#save")
    phone.shows(3, 2)
    assert sheet.points() == [[3, 2]]


def test_back_to_a_cancelled_correction_shows_the_saved_hand(new_iphone, sheet):
    phone = new_iphone(page_cache=False).open(sheet.play(REFERENCE).path + "hands/1/")
    phone.pick(cards=2, primiera=1)
    leave_and_return(phone, "a.cancel")
    phone.has_picked(cards=1, denari=1, settebello=1, primiera=2)
    phone.sees(".plus", ["+4", "+3"])
