"""Where the page stands once the guide has closed."""

import pytest
from playwright.sync_api import expect

from tests.browser.touch import give, has_figures, in_sight, open_guide, scrolled
from tests.support.hands import REFERENCE

SMALL = {"width": 360, "height": 560}


def closed(phone):
    """The browser scrolls in the course of going back, a moment after the guide has gone."""
    expect(phone("#guide")).to_be_hidden()
    phone.until("!history.state")


@pytest.mark.parametrize("way_out", ["after an answer", "Close", "the phone's Back"])
def test_the_main_button_ends_on_the_whole_form_from_down_the_sheet(new_phone, sheet, way_out):
    phone = new_phone(sheet.play(REFERENCE), **SMALL)
    phone.pick_all(denari=1, settebello=1, primiera=1)
    phone("footer").scroll_into_view_if_needed()
    assert scrolled(phone) > 0
    open_guide(phone)
    if way_out == "after an answer":
        give(phone, cards_1=39)  # Among the rarer counts, which may scroll.
        phone.press("Close")
    elif way_out == "Close":
        phone.press("Close")
    else:
        phone.page.go_back()
    closed(phone)
    assert scrolled(phone) == 0


def test_a_link_on_a_long_form_ends_on_its_own_question(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=6), **SMALL)
    phone("[data-guide=denari]").evaluate("(link) => link.scrollIntoView({block: 'center'})")
    before = scrolled(phone)
    phone.counts("denari", 0, 1, 1, 2, 2)
    closed(phone)
    has_figures(phone, "denari", 0, 1, 1, 2, 2, 4)
    in_sight(phone, "[name=denari][value='6']")
    assert scrolled(phone) == before > 0
