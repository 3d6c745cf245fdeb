import pytest
from playwright.sync_api import expect

from tests.browser.touch import answer, asks, has_picked, settled


@pytest.fixture
def keys(phone):
    settled(phone, "#save")
    return phone.page.keyboard


def tab_to(phone, selector):
    for _ in range(40):
        if phone(selector).evaluate("(element) => element === document.activeElement"):
            return
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def test_the_form(phone, keys):
    tab_to(phone, "[data-scopa='2']")
    keys.press("Enter")
    keys.press("Space")
    phone.has_scopas(0, 2)
    for point in ("cards", "denari", "settebello", "primiera"):
        tab_to(phone, f"[name={point}][value='1']")
        keys.press("Space")
    keys.press("ArrowRight")
    has_picked(phone, "primiera", "tie")
    keys.press("ArrowRight")
    tab_to(phone, "#save")
    keys.press("Enter")
    phone.shows(3, 3)
    expect(phone("#announce")).to_contain_text("Totals: Anna 3, Beto 3.")


def test_the_guide_puts_the_focus_on_each_question(phone, keys):
    tab_to(phone, "#save")
    keys.press("Enter")
    sevens = [(f"best_1_{suit}", 7) for suit in ("cups", "swords", "batons")]
    for field, value in [("cards_1", 23), ("denari_1", 4), ("settebello", 1), *sevens]:
        phone(answer(field, value)).wait_for()
        expect(phone("#asked")).to_be_focused()
        tab_to(phone, answer(field, value))
        keys.press("Enter")
    asks(phone, "Any scopas?")
    tab_to(phone, "#save")
    keys.press("Enter")
    phone.shows(3, 1)


def test_escape_closes_the_guide_and_gives_the_focus_back(phone, keys):
    tab_to(phone, "[data-guide=denari]")
    keys.press("Enter")
    asks(phone, "(denari)?")
    keys.press("Escape")
    expect(phone("#guide")).to_be_hidden()
    expect(phone("[data-guide=denari]")).to_be_focused()


def test_escape_closes_the_menu(phone, keys):
    tab_to(phone, ".menu:not(.languages) > summary")
    keys.press("Enter")
    tab_to(phone, "#choose-language summary")
    keys.press("Escape")
    expect(phone(".menu div")).to_be_hidden()
    expect(phone(".menu:not(.languages) > summary")).to_be_focused()


def test_just_the_points_keeps_the_focus(phone, keys):
    tab_to(phone, "[data-entry=points]")
    keys.press("Enter")
    expect(phone("[data-entry=questions]")).to_be_focused()
