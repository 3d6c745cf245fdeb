import io

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet

SMALL_PHONE = {"width": 360, "height": 560}


def scanned(phone):
    """What the QR codes on show hold."""
    pictures = [Image.open(io.BytesIO(code.screenshot())) for code in phone(".qr:visible").all()]
    return [zxingcpp.read_barcode(picture).text for picture in pictures]


@pytest.mark.parametrize("scripts", [True, False])
def test_sharing_asks_first_then_shows_that_one_link(new_phone, sheet, server, scripts):
    phone = new_phone(sheet.series(), color_scheme="dark", java_script_enabled=scripts, **SMALL_PHONE)
    phone.open(sheet.path + "share/").says("What may they do?")
    standings = phone("#standings-link").input_value().removeprefix(server.url)
    assert scanned(phone) == [server.url + sheet.viewer().path]
    answers = {"scoring": sheet.path, "all": standings, "series": sheet.series().path}
    for answer, path in answers.items():
        phone.tap(f"[type=radio][value={answer}]")
        assert scanned(phone) == [server.url + path]
        expect(phone("[readonly]:visible")).to_have_value(server.url + path)


@pytest.mark.parametrize(("kind", "just_replaced"), [("viewing", False), ("scoring", True)])
def test_the_code_and_its_buttons_are_in_sight_on_a_small_phone(new_phone, sheet, kind, just_replaced):
    phone = new_phone(sheet.series(), locale="fr-FR", plain_http=True, **SMALL_PHONE)
    if just_replaced:
        phone.open(f"{sheet.path}share/?replaced={kind}")
    else:
        phone.open(f"{sheet.path}share/").tap(f"[name=shared][value={kind}]")
    for part in (".qr", "[data-share]"):
        expect(phone(f".{kind} {part}")).to_be_in_viewport(ratio=0.99)


def test_a_viewer_gets_the_viewing_link_unasked(new_phone, sheet, server):
    viewer = sheet.viewer()
    phone = new_phone(viewer.path + "share/")
    assert scanned(phone) == [server.url + viewer.path]
    expect(phone("[name=shared]")).to_have_count(1)


def test_a_browser_without_the_has_selector_shows_both_links(new_phone, sheet, server):
    def unknown_selector(route):
        styles = route.fetch().text().replace(":has(", ":unknown(")
        route.fulfill(body=styles, content_type="text/css")

    phone = new_phone()
    phone.context.route("**/*.css", unknown_selector)
    phone.open(sheet.path + "share/")
    assert scanned(phone) == [server.url + sheet.viewer().path, server.url + sheet.path]


@pytest.mark.parametrize(("kind", "use"), [("viewing", "watch"), ("scoring", "keep score")])
def test_the_page_opens_on_the_link_that_was_replaced(new_phone, sheet, kind, use):
    phone = new_phone(sheet.series()).open(sheet.path + "share/")
    old = phone(f"#{kind}-link").input_value()
    phone.press("Replace a link")
    phone.press(f"Replace the link to {use}")
    phone.says(f"The link to {use} is new")
    assert scanned(phone) == [phone(f"#{kind}-link").input_value()] != [old]


def test_the_phones_share_menu(new_phone, sheet, server):
    phone = new_phone()
    phone.context.add_init_script("navigator.share = async (data) => { window.shared = data }")
    phone.open(sheet.path + "share/").tap("[name=shared][value=viewing]")
    phone.tap(".viewing [data-share]")
    link = server.url + sheet.viewer().path
    expect(phone(".viewing [data-copy]")).to_be_hidden()
    assert phone.page.evaluate("window.shared") == {"title": "Anna 0 – Beto 0", "url": link}


def test_on_plain_http_copy_and_messages_stand_in(new_phone, sheet):
    phone = new_phone(sheet.path + "share/", plain_http=True)
    phone.says("These links work only on this Wi-Fi")
    phone.tap(".viewing [data-share]")
    expect(phone("[href^='sms:']").first).to_be_visible()
    link = phone("#viewing-link").input_value()
    phone.press("Copy")
    phone.says("Copied")
    phone.open("/")
    phone("#player-1").press("Control+V")
    expect(phone("#player-1")).to_have_value(link)


def test_a_lost_answer_does_not_lock_out_the_scorer_who_replaced_the_link(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE).series()).open(sheet.path + "share/")
    phone.lose_answers("**/links/")
    phone.press("Replace a link")
    with phone.page.expect_event("framenavigated"):
        phone.press("Replace the link to keep score")
    assert sheet.get().status_code == 404
    phone.open(sheet)
    expect(phone("#total-1")).to_have_text("4")
    assert Sheet(sheet.client, phone.path).play(sweep(1)).totals() == [8, 3]


def test_deleting(phone, new_phone, sheet):
    viewer = new_phone(sheet.viewer())
    phone.open(sheet.series()).open(sheet.path + "settings/").press("Delete this sheet")
    phone.press("Put it in the bin")
    phone.says("The sheet was deleted.")
    viewer.says("This link opens no sheet")


def test_export_then_import(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE, sweep(2)))
    phone.menu("Save as a file")
    with phone.page.expect_download() as download:
        phone.press("Backup")
    phone.open("/").press("Import a backup")
    phone("#file").set_input_files(download.value.path())
    phone.press("Import")
    phone.shows(4, 7)
    assert (copy := phone.path) != sheet.path
    phone.open("/import/")
    phone("#file").set_input_files(download.value.path())
    phone.press("Import")
    phone.says("already has these games")
    phone.press("Import all the same")
    phone.says("1 game was imported")
    assert phone.path != copy


def test_a_refused_files_message_goes_when_another_is_chosen(new_phone):
    phone = new_phone("/import/")
    file = {"name": "notes.json", "mimeType": "application/json", "buffer": b"no sheet"}
    phone("#file").set_input_files(file)
    phone.press("Import")
    expect(phone("#error-file")).to_be_visible()
    phone.page.wait_for_load_state()
    phone("#file").set_input_files(file | {"name": "scopa.json"})
    expect(phone("#error-file:visible, [aria-invalid]")).to_have_count(0)
