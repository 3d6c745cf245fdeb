import io

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, sweep


def test_the_qr_codes_hold_the_two_links(new_phone, sheet, server):
    phone = new_phone(sheet.path + "share/", color_scheme="dark")
    pictures = [Image.open(io.BytesIO(code.screenshot())) for code in phone(".qr").all()]
    scanned = [zxingcpp.read_barcode(picture).text for picture in pictures]
    assert scanned == [server.url + sheet.viewer().path, server.url + sheet.path]


def test_copy_and_the_phones_share_menu(new_phone, sheet, server):
    phone = new_phone(permissions=["clipboard-read", "clipboard-write"])
    phone.context.add_init_script("navigator.share = async (data) => { window.shared = data }")
    phone.open(sheet.path + "share/").press("Copy")
    phone.says("Copied")
    phone.press("Send…")
    link = server.url + sheet.viewer().path
    assert phone.page.evaluate("navigator.clipboard.readText()") == link
    assert phone.page.evaluate("window.shared") == {"title": "Anna 0 – Beto 0", "url": link}


def test_on_plain_http_copy_and_messages_stand_in(new_phone, sheet):
    phone = new_phone(sheet.path + "share/", plain_http=True)
    phone.says("These links work only on this Wi-Fi")
    expect(phone("[href^='sms:']").first).to_be_visible()
    link = phone("#viewing-link").input_value()
    phone.press("Copy")
    phone.says("Copied")
    phone.open("/")("#player-1").press("Control+V")
    expect(phone("#player-1")).to_have_value(link)


def test_a_replaced_link_stops_on_open_phones(new_phone, sheet):
    viewer, scorer = new_phone(sheet.viewer()), new_phone(sheet.path + "share/")
    scorer.press("Replace a link")
    scorer.press("Replace the viewing link")
    viewer.says("This link opens no sheet")
    scorer.open(sheet.play(REFERENCE)).shows(4, 3)
    viewer.shows(0, 0)


def test_a_lost_answer_does_not_lock_out_the_scorer_who_replaced_the_link(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).path + "share/")
    phone.lose_answers("**/links/")
    phone.press("Replace a link")
    with phone.page.expect_event("framenavigated"):
        phone.press("Replace the scoring link")
    assert sheet.get().status_code == 404
    phone.open(sheet).press("Back to the sheet")
    phone.sweep(1)
    phone.shows(8, 3)


def test_deleting(phone, new_phone, sheet):
    viewer = new_phone(sheet.viewer())
    phone.tap("[href$='share/']")
    phone.press("Delete this sheet")
    phone.press("Delete for good")
    phone.says("The sheet was deleted.")
    viewer.says("This link opens no sheet")


def test_export_then_import(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE, sweep(2)))
    with phone.page.expect_download() as download:
        phone.press("Backup (JSON)")
    phone.open("/").press("Import a sheet")
    phone("#file").set_input_files(download.value.path())
    phone.press("Import")
    phone.shows(4, 7)
    assert phone.path != sheet.path
