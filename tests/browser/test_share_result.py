import base64
import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.contests import Contest
from tests.support.hands import sweep

LINE = "Anna wins 11–0 against Beto at Scopa. With 7\u00a0scopas in one hand."
FELT, GOLD = (0x14, 0x43, 0x2F), (0xF3, 0xCF, 0x6B)
SHARE_MENU = """() => {
  navigator.canShare = () => true;
  navigator.share = async ({ text, files: [file] }) => {
    const reader = new FileReader();
    reader.onload = () => (window.shared = { text, picture: reader.result.split(",")[1] });
    reader.readAsDataURL(file);
  };
}"""
DRAWN_WORDS = """() => {
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.drawn = [];
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    drawn.push(text);
    fillText.call(this, text, ...place);
  };
}"""


def share(phone):
    phone.page.evaluate("window.shared = null")
    phone.press("Share the result")
    phone.until("window.shared")
    return phone.page.evaluate("shared")


def test_the_share_menu_gets_a_picture_a_line_and_the_viewing_link_only_if_ticked(phone, sheet, server):
    phone.page.evaluate(SHARE_MENU)
    sheet.play(sweep(1, 7))
    phone.has_loaded("extras")
    assert not phone.page.evaluate("performance.getEntries().some(({ name }) => name.includes('picture'))")
    shared = share(phone)
    picture = Image.open(io.BytesIO(base64.b64decode(shared["picture"]))).convert("RGB")
    assert (shared["text"], picture.getpixel((5, 5)), picture.getpixel((90, 700))) == (LINE, FELT, GOLD)
    phone.tap("#with-link")
    sheet.rematch()
    phone.says("The next game has started")
    assert share(phone)["text"] == f"{LINE} {server.url}{sheet.viewer().path}"


def test_a_viewer_with_no_share_menu_downloads_the_picture_and_copies_the_line(new_phone, sheet):
    phone = new_phone(sheet.play(sweep(1, 7)).viewer(), plain_http=True)
    phone.has_loaded("extras")
    with phone.page.expect_download() as download:
        phone.press("Share the result")
    assert Image.open(download.value.path()).size == (1080, 1350)
    phone.says("Copied")
    expect(phone("#result [readonly]")).to_have_value(LINE)


@pytest.mark.parametrize("page", ["standings", "podium"])
def test_the_standings_and_a_podium_have_a_picture(new_phone, sheet, page):
    if page == "standings":
        path = sheet.won().line_up("Anna", "Cy").won().series()
    else:
        path = Contest.new(sheet.client, ["Anna", "Beto", "Cy"], format="all")
        for number in (1, 2, 3):
            path.start(number).finish_round()
    phone = new_phone(path)
    phone.has_loaded("extras")
    phone.page.evaluate(DRAWN_WORDS)
    with phone.page.expect_download():
        phone.tap("#result button")
    assert {"Anna", "Beto", "Cy", "Marquoir"} <= set(phone.page.evaluate("drawn"))
