import pytest
from playwright.sync_api import expect

from tests.support.released import FORMATS, read

STORE = (
    "(items) => Object.entries(items).forEach(([name, item]) => (localStorage[name] = JSON.stringify(item)))"
)


@pytest.fixture
def phone(folder, launch, new_phone):
    """A phone and its server, each with what it stored in that format."""
    server = launch()
    server.run("restore", folder / "database.sqlite3")
    phone = new_phone("/", origin=server.url)
    phone.page.evaluate(STORE, read(folder, "phone.json"))
    return phone


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_what_a_phone_had_not_sent_is_sent(folder, phone):
    phone.open(read(folder, "sheets.json")["unsent"]["scoring"]).all_sent()
    phone.shows(12, 3)
    expect(phone("#status")).to_contain_text("Hand 4 to 21")
    phone.has_scopas(1, 0)
    expect(phone("[data-point=cards] .figure")).to_have_text(["18", "22"])


@pytest.mark.parametrize("folder", FORMATS[1:], ids=lambda folder: folder.name)
def test_a_game_that_started_on_a_phone_becomes_a_sheet(folder, phone):
    phone.open("/en/rules/").all_sent()
    phone.open("/").tap(phone("#recent form").filter(has_text="Dora").get_by_text("Carry on"))
    phone.shows(4, 3)
    phone.says("Chkobba!")


@pytest.mark.parametrize("folder", FORMATS[2:], ids=lambda folder: folder.name)
def test_a_first_deal_and_the_other_forms_answers_are_kept(folder, phone):
    phone.open(read(folder, "sheets.json")["dealt"]["scoring"]).all_sent()
    phone.shows(4, 0)
    expect(phone("#status")).to_contain_text("Anna deals")
    phone.tap("#hand [data-entry=questions]")
    expect(phone("[data-point=cards] .figure")).to_have_text(["23", "17"])


@pytest.mark.parametrize("folder", FORMATS[3:], ids=lambda folder: folder.name)
def test_a_tap_on_a_sheet_with_the_setenta_is_sent(folder, phone):
    phone.open(read(folder, "sheets.json")["setenta"]["scoring"]).all_sent()
    phone.has_scopas(1, 0)
