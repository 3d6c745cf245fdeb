import pytest
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, sweep

STORED = "JSON.stringify([{ ...localStorage }, sessionStorage['marquoir:place']])"
SUBMIT_TWICE = """(button) => {
  const sent = [];
  addEventListener("submit", (event) => { sent.push(!event.defaultPrevented); event.preventDefault(); });
  button.form.noValidate = true;
  button.click();
  button.click();
  return sent;
}"""


def replace_link(phone, path):
    phone.open(path + "share/").press("Replace a link")
    phone.press("Replace the link to keep score")
    phone.says("The link to keep score is new")
    return phone.path.partition("share/")[0]


def test_a_dead_link_stays_plainly_dead(new_phone, sheet):
    phone = new_phone(sheet.play(REFERENCE))
    phone.lose_signal()
    phone.sweep(1)
    phone.tap("[data-guide=cards]")
    new = sheet.post("links/", link="scoring").headers["Location"].partition("share/")[0]
    phone.find_signal()
    phone.tap("#dead-link")
    expect(phone("#signal span:visible")).to_have_text(["Dead link"])
    phone.says("This link opens no sheet")
    expect(phone(":is(#hand, #guide, #save, [data-scopa], [form=act]):visible")).to_have_count(0)
    phone.page.reload()
    phone.says("This link opens no sheet")
    phone.open(new).shows(8, 3)


def test_an_open_sheet_follows_the_link_that_its_phone_replaced_twice(phone, sheet):
    phone.open(sheet.series()).context.route("**/s/*/{live,events*,hands/}", lambda route: route.abort())
    phone.open(sheet)
    phone.sweep(1)
    first_tab, phone.page = phone.page, phone.context.new_page()
    new = replace_link(phone, replace_link(phone, sheet.path))
    phone.page.close()
    phone.page = first_tab
    phone.context.unroute_all()
    phone.shows(4, 0)
    assert phone.path == new


def test_the_way_back_from_the_rules_is_the_new_link(phone, sheet):
    phone.open(sheet.series()).open(sheet.play(REFERENCE))
    phone.shows(4, 3)
    new = replace_link(phone, sheet.path)
    expect(phone.open("/en/rules/")("#resume")).to_have_attribute("href", new)
    assert sheet.key not in phone.page.evaluate(STORED)


def test_the_new_link_opens_with_no_signal(new_phone, sheet):
    phone = new_phone(sheet.series(), service_workers="allow")
    phone.until("!!navigator.serviceWorker.controller")
    phone.open(sheet.play(REFERENCE))
    new = replace_link(phone, sheet.path)
    phone.until(f"caches.match('{new}', {{ ignoreVary: true }}).then(Boolean)")
    phone.lose_signal()
    phone.press("Back to the sheet")
    phone.shows(4, 3)


@pytest.mark.parametrize(
    ("route", "button"),
    [
        ("settings/", "#delete button"),
        ("share/", "[name=link]"),
        ("settings/", ".main"),
    ],
)
def test_a_form_is_sent_once(new_phone, sheet, route, button):
    phone = new_phone(sheet.series()).open(sheet.path + route)
    assert phone(button).first.evaluate(SUBMIT_TWICE) == [True, False]
    expect(phone(button).first).to_have_attribute("aria-busy", "true")


def test_deleting_twice_without_javascript_ends_at_home(new_phone, sheet):
    phone = new_phone(sheet.series(), java_script_enabled=False).open(sheet.path + "settings/")

    def twice(route):
        route.fetch(max_redirects=0)
        route.continue_()

    phone.page.route("**/delete/", twice)
    phone.press("Delete this sheet")
    phone.press("Put it in the bin")
    phone.says("The sheet was deleted.")


@pytest.mark.parametrize("whole_series", [False, True])
def test_a_deleted_game_leaves_the_phone_its_unsent_hands_alone(new_phone, sheet, whole_series):
    phone, games = new_phone(sheet.series()), [sheet, sheet.rematch()]
    phone.context.route("**/hands/", lambda route: route.abort())
    ids = [game.state()["id"] for game in games]
    for game in games:
        phone.open(game)
        game.play(sweep(2))
        phone.shows(0, 4)
        phone.sweep(1)
        phone.pick("cards", 1)
    phone.open(games[1].path + "settings/").press("Delete this sheet")
    phone("[name=series]").set_checked(whole_series)
    phone.press("Put it in the bin")
    phone.says("All those games were deleted." if whole_series else "The sheet was deleted.")
    phone.until("!localStorage['marquoir:deleting']")
    names = " ".join(phone.page.evaluate("Object.keys(localStorage)"))
    assert (sheet.key in names) != whole_series and games[1].key not in names
    assert all(f"{each}:draft" in names and f"{each}:outbox" in names for each in ids)
    expect(phone.open("/en/rules/")("#resume")).not_to_have_attribute("href", games[1].path)
    phone.context.unroute("**/hands/")
    phone.open("/?deleted").tap("#undo button")
    phone.shows(4, 4)
    phone.all_sent()
    assert games[1].points() == [[0, 4], [4, 0]]
