import pytest
from playwright.sync_api import expect

from tests.browser.touch import in_sight, open_guide, scrolled, switch_language
from tests.support.hands import REFERENCE, WORKED_OUT, sweep

ALIKE = {"player_1": "Marie-Christine", "player_2": "Marie-Charlotte"}
CUT = """(names) => names.filter((name) => name.checkVisibility())
  .filter((name) => name.scrollWidth > name.clientWidth + 1 || name.scrollHeight > name.clientHeight + 4)
  .map((name) => `${name.textContent} in ${name.parentElement.outerHTML.slice(0, 40)}`)"""


def scroll_to_the_end(phone):
    phone("footer").scroll_into_view_if_needed()
    assert scrolled(phone) > 0


def test_a_hands_line_has_running_totals_and_opens_on_why(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(2), WORKED_OUT))
    expect(phone("#hand-2 .cell > b")).to_have_text(["4", "7"])
    phone.tap("#hand-2-summary")
    expect(phone("#hand-2 tr").filter(has_text="Primiera").first).to_have_text(
        "Primiera 73 78", use_inner_text=True
    )


def test_the_totals_stay_as_a_strip_once_the_tiles_have_scrolled_away(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE))
    expect(phone("#strip")).to_be_hidden()
    scroll_to_the_end(phone)
    expect(in_sight(phone, "#strip").locator("b")).to_have_text(["4", "3"])
    sheet.play(sweep(2))
    expect(phone("#strip b")).to_have_text(["4", "7"])
    phone.page.evaluate("scrollTo(0, 0)")
    expect(phone("#strip")).to_be_hidden()


@pytest.mark.parametrize("doing", ["reading", "watching", "counting"])
def test_the_winner_comes_into_view_when_another_phone_wins(new_phone, new_sheet, doing):
    sheet = new_sheet(table=6).play(sweep(1), sweep(2), sweep(1))
    phone = new_phone(sheet.viewer() if doing == "watching" else sheet, width=360, height=560)
    if doing == "counting":
        phone("[data-guide=primiera]").evaluate("(link) => link.scrollIntoView()")
        open_guide(phone, "primiera")
    else:
        scroll_to_the_end(phone)
    sheet.play(sweep(1))
    if doing == "counting":
        phone.says("Another phone has saved hand 4")
        phone.press("Close")
    phone("#winner").wait_for()
    phone.until("!history.state && !scrollY")
    expect(in_sight(phone, "#winner")).to_contain_text("Anna wins!")
    assert scrolled(phone) == 0


@pytest.mark.parametrize(("table", "width"), [(2, 360), (4, 390)])
def test_names_that_start_alike_can_be_told_apart(new_phone, new_sheet, table, width):
    phone = new_phone(new_sheet(table=table, **ALIKE).play(sweep(1)), width=width)
    for place in (".tile", "[data-point=cards] .chip", ".columns "):
        expect(phone(f"{place}.s1 .name")).to_contain_text("Christine")
        expect(phone(f"{place}.s2 .name")).to_contain_text("Charlotte")
    assert phone(":is(.tile, .chip, .columns) .name").evaluate_all(CUT) == []
    open_guide(phone, "primiera")
    expect(phone("#guide .answer.s2")).to_contain_text("Charlotte")
    assert phone("#guide .answer .name").evaluate_all(CUT) == []


@pytest.mark.parametrize(("width", "height"), [(768, 1024), (664, 390)])
def test_the_form_and_the_sheet_stand_side_by_side(new_phone, sheet, width, height):
    def left_of_the_sheet(selector):
        box = phone(selector).bounding_box()
        return box["x"] + box["width"] <= in_sight(phone, "#hand-1").bounding_box()["x"]

    phone = new_phone(sheet.play(REFERENCE), width=width, height=height)
    assert left_of_the_sheet("#hand")
    in_sight(phone, "#save")
    open_guide(phone)
    in_sight(phone, phone("#guide .answer").last)
    if height > width:  # Held sideways, the guide needs the whole screen.
        assert left_of_the_sheet("#guide")


def test_the_menu_opens_in_sight_and_closes_on_a_tap_elsewhere(new_phone, sheet):
    phone = new_phone(sheet.series(), width=320, height=560).open(sheet)
    phone.menu()
    items = phone(".menu > div :is(a, summary, [aria-current])").filter(visible=True)
    own = ["Change or end this game", "Standings", "Show on a big screen", "Home", "Primiera calculator"]
    expect(items).to_have_text([*own, "Save as a file", "Cards", "Language · EN"])
    for fold, chosen in (("Language · EN", "English"), ("Cards", "French cards")):
        for item in items.all():
            in_sight(phone, item)
        phone.press(fold)
        expect(phone(".menu [aria-current]:visible")).to_have_text(chosen)
    phone.tap("#status")
    expect(phone(".menu div")).to_be_hidden()


def test_the_language_is_in_the_menu(phone, sheet):
    switch_language(phone, "fr")
    phone.says("Donne 1")
    assert (phone.taps, phone.path) == (3, sheet.path)


def test_back_from_the_rules_is_back_to_the_old_game_that_was_being_read(new_phone, new_sheet):
    old = new_sheet(target=4).play(sweep(1))
    phone = new_phone(old.rematch()).open(old)
    phone.press("Rules")
    phone.press("All the rules")
    expect(phone("#resume b")).to_have_text("4–0")
    phone.tap("#resume")
    phone.says("Anna wins!")
    assert phone.path == old.path
