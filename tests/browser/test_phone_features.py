"""What only a real phone has is played by a few lines in the page, which refuse as that phone does."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, sweep

INSTALLED = """
const realMatch = matchMedia;
window.matchMedia = (query) => realMatch(query.includes("standalone") ? "all" : query);
navigator.canShare = () => true;
window.refusals = 0;
navigator.share = async ({ files: [file] }) => {
  if (refusals-- > 0) throw new DOMException("", "NotAllowedError");
  window.shared = { name: file.name, type: file.type, text: await file.text() };
};
"""
OFFER = """() => dispatchEvent(
  Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.prompted = true) })
)"""
WAKE_LOCK_AFTER_A_TAP = """
window.locks = [];
addEventListener("pointerdown", () => (window.tapped = true), true);
navigator.wakeLock.request = async () => {
  if (!window.tapped) throw new DOMException("", "NotAllowedError");
  locks.push({ released: false });
  return locks.at(-1);
};
"""


@pytest.fixture
def phone_with(new_phone):
    def make(script, where):
        phone = new_phone()
        phone.context.add_init_script(script)
        return phone.open(where)

    return make


@pytest.mark.parametrize("page", ["", "settings/"])
def test_the_installed_app_shares_an_export(phone_with, sheet, page):
    phone = phone_with(INSTALLED, sheet.play(REFERENCE).path + page)
    if not page:
        phone.menu("Save as a file")
    phone.press("Backup")
    phone.until("window.shared")
    shared = phone.page.evaluate("shared")
    assert (shared["name"], shared["type"]) == ("scopa-anna-beto.json", "application/json")
    assert json.loads(shared["text"]) == sheet.export()
    assert phone.path == sheet.path + page


def test_an_export_asks_for_another_tap_after_a_failure_or_a_long_fetch(phone_with, sheet):
    phone = phone_with(INSTALLED + "refusals = 1; delete Navigator.prototype.userActivation;", sheet)
    phone.lose_signal()
    phone.menu("Save as a file")
    phone.press("For a spreadsheet")
    phone.says("Failed: try again")
    phone.find_signal()
    for words in ("Failed: try again", "Ready: tap again"):
        phone.press(words)
    phone.until("window.shared?.type === 'text/csv'")
    phone.says("For a spreadsheet")


def test_a_file_that_the_share_menu_refuses_is_downloaded(phone_with, sheet):
    phone = phone_with(INSTALLED + "refusals = 9;", sheet)
    phone.menu("Save as a file")
    with phone.page.expect_download() as download:
        phone.press("Backup")
    assert json.loads(download.value.path().read_text()) == sheet.export()


def test_installing_is_offered_once_after_a_game(phone, sheet):
    phone.page.evaluate(OFFER)
    expect(phone("script[src*=extras], #install")).to_have_count(0)
    sheet.play(sweep(1, 7))
    phone.press("Install Marquoir")
    phone.until("window.prompted")
    phone.page.reload()
    phone.page.evaluate(OFFER)
    phone.has_loaded("extras")
    expect(phone("#install")).to_have_count(0)


def test_an_iphone_is_told_how_to_install(phone_with, sheet):
    phone = phone_with("navigator.standalone = false", sheet.play(sweep(1, 7)))
    phone.says("Add to Home Screen")
    expect(phone("#install button")).to_have_text(["No thanks"])
    phone.press("Undo last hand")
    expect(phone("#install")).to_be_hidden()


def test_the_wake_lock_is_asked_for_at_each_tap_until_it_is_held(phone_with, sheet):
    phone = phone_with(WAKE_LOCK_AFTER_A_TAP, sheet)
    phone.pick_all(cards=1, denari=1)
    assert phone.page.evaluate("locks.length") == 1
    phone.page.evaluate("locks[0].released = true")
    phone.tap("#status")
    phone.until("locks.length === 2")


def test_lasting_storage_is_asked_for_once_after_the_first_hand(phone_with, sheet):
    phone = phone_with("window.asked = 0; navigator.storage.persist = async () => !++asked;", sheet)
    assert phone.page.evaluate("asked") == 0
    phone.sweep(1, 2)
    assert phone.page.evaluate("asked") == 1


def test_the_choice_of_suits_outlasts_a_scripts_cookie(new_phone):
    phone = new_phone("/en/rules/")
    phone.menu("Cards")
    with phone.page.expect_response("**/suits/italian/**"):
        phone.press("Italian cards")
    [cookie] = [each for each in phone.context.cookies() if each["name"] == "suits"]
    assert cookie["value"] == "italian"
    assert cookie["expires"] > time.time() + 300 * 24 * 3600
