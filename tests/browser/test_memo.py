"""“Rules” on a sheet opens one screen over it."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from marquoir.web.pages import in_every_language
from scoring.engine import GAMES
from tests.browser.fit import MISFITS


def open_memo(phone):
    phone.tap("[data-memo]")
    expect(phone("#memo")).to_be_visible()


@pytest.mark.parametrize("language", ["fr", "it"])
def test_under_plain_rules_it_fits_a_small_phone(new_phone, new_sheet, language):
    phone = new_phone(locale=language, width=360, height=560)
    for game in GAMES:
        open_memo(phone.open(new_sheet(game=game, player_1="Giuseppina", player_2="Massimiliano")))
        assert phone("#memo").evaluate("(memo) => [memo.scrollWidth, memo.scrollHeight]") == [360, 560], game
        assert phone("#memo .memo-text").evaluate(MISFITS) == []


def test_it_says_who_leads_and_keeps_a_half_entered_hand(phone):
    phone.sweep(1)
    phone.pick_all(cards=2, denari=1)
    open_memo(phone)
    expect(phone("#memo-leads")).to_have_text("Beto deals, Anna leads.")
    phone.tap("#memo form button")
    phone.pick_all(settebello=1, primiera=1)
    phone.save()
    phone.shows(7, 1)


def test_it_follows_a_change_of_house_rules_on_another_phone(new_phone, new_sheet):
    sheet = new_sheet(game="escoba")
    phone = new_phone(sheet)
    open_memo(phone)
    expect(phone("#memo table")).to_be_hidden()
    phone.tap("#memo form button")
    sheet.do("settings/", was_house_rules="escoba", setenta="on")
    phone.says("Who wins the setenta?")
    open_memo(phone)
    expect(phone("#memo table")).to_be_visible()
    expect(phone("#memo li:visible")).to_contain_text(["Setenta"])


def test_it_opens_with_no_signal_on_plain_http(new_phone, sheet):
    phone = new_phone(sheet, plain_http=True)
    phone.until("!!document.querySelector('#memo link')?.sheet")
    phone.lose_signal()
    open_memo(phone)
    phone.says("A match comes first.")


def test_an_installed_phone_opens_it_and_the_rules_with_no_signal(new_phone, new_sheet):
    phone = new_phone(new_sheet(game="chkobba"), service_workers="allow")
    for kept in ("/en/rules/chkobba/memo/", "/en/rules/chkobba/", phone.path):
        phone.until(f"caches.match('{kept}', {{ignoreVary: true}}).then(Boolean)")
    phone.lose_signal()
    phone.page.reload()
    open_memo(phone)
    phone.press("All the rules")
    expect(phone("h1")).to_have_text("How to play Chkobba")


def on_paper(phone):
    (page,) = PdfReader(io.BytesIO(phone.page.pdf(format="Letter"))).pages
    return " ".join(page.extract_text().split())


def print_memo(phone):
    phone.page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    phone.tap("#memo [data-print]")
    assert phone.page.evaluate("window.printed")
    return on_paper(phone)


def test_it_prints_the_tables_rules_over_the_sheet_and_by_the_rules_with_no_signal(new_phone, new_sheet):
    phone = new_phone(new_sheet(game="escoba", setenta="on"), service_workers="allow")
    for kept in ("/en/rules/escoba/memo/", "/en/rules/escoba/"):
        phone.until(f"caches.match('{kept}', {{ignoreVary: true}}).then(Boolean)")
    phone.keeps_every_page()
    open_memo(phone)
    over_the_sheet = print_memo(phone)
    phone.lose_signal()
    phone.press("All the rules")
    phone.press("The memo, to print")
    phone.page.wait_for_url("**/memo/?*")
    for text in (over_the_sheet, print_memo(phone)):
        assert "the setenta · each escoba" in text
        assert not re.search("most sevens · each|Anna|Print|Close", text)


def test_without_scripts_the_rules_lead_to_the_tables_memo(new_phone, new_sheet):
    phone = new_phone(new_sheet(napola="on", re_bello="on"), java_script_enabled=False)
    phone.open("/en/rules/").press("The memo, to print")
    expect(phone("#memo li:visible")).to_contain_text(["Napola", "Re bello"])


@pytest.mark.parametrize("language", ["fr", "it"])
def test_it_prints_on_one_sheet_of_paper(new_phone, language):
    path = in_every_language("memo", "scopa")[language]
    page = new_phone(f"{path}?house_rules=napola,re_bello,missing_suit_zero,win_by_two").page
    expect(page.locator("#memo li:visible")).to_have_count(4)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
