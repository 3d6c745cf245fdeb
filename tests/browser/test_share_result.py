from playwright.sync_api import expect

from tests.support.hands import sweep

LINE = "Anna wins 11–0 against Beto at Scopa."


def test_the_share_menu_gets_a_line_and_the_viewing_link_only_if_ticked(phone, sheet, server):
    phone.page.evaluate("() => { navigator.share = async (data) => (window.shared = data); }")
    sheet.play(sweep(1, 7))
    phone.has_loaded("extras")
    phone.press("Share the result")
    assert phone.page.evaluate("shared") == {"text": LINE}
    phone.tap("#with-link")
    sheet.rematch()
    phone.says("The next game has started")
    phone.press("Share the result")
    assert phone.page.evaluate("shared") == {"text": f"{LINE} {server.url}{sheet.viewer().path}"}


def test_a_viewer_with_no_share_menu_copies_it(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1, 7)).viewer(), plain_http=True)
    phone.has_loaded("extras")
    phone.press("Share the result")
    phone.says("Copied")
    expect(phone("#result [readonly]")).to_have_value(LINE)
