import pytest
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, sweep

WAKE_LOCK = "navigator.wakeLock.request = async () => (window.lock = { release() { window.lock = null; } });"
OUT_OF_PLACE = """() => {
  const box = (element) => element.getBoundingClientRect();
  const within = (inner, { left, right, top, bottom }) =>
    inner.left >= left - 1 && inner.right <= right + 1 && inner.top >= top - 1 && inner.bottom <= bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const parts = "main > *, :is(header, footer, .panels, .panel, .tables a, .ranks ol) > *";
  return [...document.querySelectorAll(parts)]
    .filter((each) => !within(box(each), screen) || !within(box(each), box(each.parentElement)))
    .map((each) => each.outerHTML);
}"""


@pytest.fixture
def board(new_phone, sheet):
    tablet = new_phone(width=1280, height=720)
    tablet.context.add_init_script(WAKE_LOCK)
    return tablet.open(sheet.viewer().path + "board/")


@pytest.mark.parametrize("sides", [2, 3, 6])
def test_three_digits_and_long_names_fill_each_screen(new_phone, new_sheet, sides):
    names = {f"player_{seat}": f"{seat} Maria Addolorata Esposito" for seat in range(1, sides + 1)}
    sheet = new_sheet(table=sides, target=200, **names).play(*[sweep(1, 13)] * 6)
    sheet.do("scopas/", tap="first-tap", side=1, serial=7)
    board = new_phone(sheet.path + "board/", locale="fr-FR")
    board.shows(102, *[0] * (sides - 1))
    for width, height in ((1280, 720), (1920, 1080), (1024, 768), (768, 1024)):
        board.page.set_viewport_size({"width": width, "height": height})
        assert board.page.evaluate(OUT_OF_PLACE) == []
        size = board(".total").first.evaluate("total => parseFloat(getComputedStyle(total).fontSize)")
        assert size > min(width, height) / 6


@pytest.mark.parametrize("holds", [True, False])
def test_it_moves_to_the_series_or_for_a_guest_to_the_rematch(board, sheet, holds):
    if holds:
        board.open(sheet.viewer().series()).open(sheet.viewer().path + "board/")
    stored = board.page.evaluate("localStorage.length")
    sheet.do("scopas/", tap="first-tap", side=2, serial=1)
    expect(board(".s2.swept mark")).to_have_text("1 scopa")
    rematch = sheet.play(sweep(2, 7) | {"seen": "first-tap"}).rematch()
    board.says("Beto wins!")
    assert board.page.evaluate("!!window.lock")
    board.shows(0, 0)
    assert board.path == (sheet.viewer().series() if holds else rematch.viewer()).path + "board/"
    rematch.do("settings/", target=21)
    board.says("to 21")
    assert board.page.evaluate("localStorage.length") == (stored if holds else 0)
    rematch.do("undo/")
    board.says("Beto wins!")


def test_several_games_share_the_screen_and_a_tap_enlarges_one(new_phone, sheet):
    names = ["Giuseppina", "Massimiliano", "Marie-Christine", "أمين"]
    teams = sheet.won().line_up("Anna", *names[:3], table="2v2")
    for table in range(11):
        sheet.line_up(f"{names[table % 4]} {table}", f"{names[3]} {table + 20}")
    board = new_phone(sheet.series().path + "board/", width=1280, height=720)
    expect(board(".tables li")).to_have_count(12)
    for shown in (".room", ".panels"):
        for width, height in ((1280, 720), (1024, 768), (768, 1024)):
            board.page.set_viewport_size({"width": width, "height": height})
            expect(board(shown).first).to_be_visible()
            assert board.page.evaluate(OUT_OF_PLACE) == []
        board.tap(board("[data-show]").first)
    expect(board(".tables li")).to_have_count(12)
    teams.play(REFERENCE)
    expect(board(".tables li").first).to_have_text(
        "Hand 2 Anna & Massimiliano 4 Giuseppina & Marie-Christine 3"
    )
    assert board.path == sheet.viewer().series().path + "board/"


def test_it_says_when_it_is_behind_and_when_its_link_is_dead(board, sheet):
    board.lose_signal()
    board.says("Not up to date")
    sheet.play(REFERENCE)
    board.find_signal()
    board.shows(4, 3)
    expect(board("#behind")).to_be_hidden()
    sheet.do("links/", link="viewing")
    board.says("This board has stopped")


@pytest.mark.parametrize("scripts", ["off", "failing"])
def test_it_reloads_where_its_script_does_not_run(new_phone, sheet, scripts):
    board = new_phone(java_script_enabled=scripts != "off")
    board.context.route("**/pages/scoreboard.*", lambda route: route.abort())
    board.open(sheet.path + "board/").shows(0, 0)
    sheet.play(REFERENCE)
    board.shows(4, 3)
