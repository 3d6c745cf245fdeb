import pytest
from playwright.sync_api import expect

from tests.browser.test_replaced_and_deleted import STORED, replace_link
from tests.support.hands import sweep
from tests.support.sheets import Sheet


def test_the_page_is_live_for_a_viewer_until_the_link_is_replaced(new_phone, sheet):
    phone = new_phone(sheet.viewer().series()).open(sheet.viewer().path + "series/")
    sheet.play(sweep(2, 7))
    expect(phone(".duel")).to_have_text("Anna 0–1 Beto")
    assert phone.path == sheet.viewer().series().path
    assert "live:" not in phone.page.evaluate(STORED)
    sheet.do("links/", link="viewing")
    phone.says("This link opens no sheet")


def test_what_is_unfolded_stays_so(new_phone, sheet):
    phone = new_phone(sheet.won().series())
    phone.press("Records, for each of you")
    sheet.rematch().won(2)
    phone.says("Play the decider")
    expect(phone("#record-scopas-2")).to_be_visible()
    phone.press("Play the decider")
    phone.shows(0, 0)


def test_a_first_visit_gets_dates_in_its_own_zone(new_phone, sheet):
    """These two zones are never on the same day."""
    sheet.won()
    zones = ("Pacific/Kiritimati", "Pacific/Pago_Pago")
    for phone in [new_phone(sheet.series(), timezone_id=zone) for zone in zones]:
        expect(phone("#record-scopas-1")).to_contain_text(phone.page.evaluate("` ${new Date().getDate()}, `"))


def test_a_line_up_is_tapped_team_by_team_and_outlives_a_refusal(new_phone, new_sheet):
    sheet = new_sheet(table=3, player_3="Chloé", target=21)
    sheet.do("end/", winner=1)
    phone = new_phone(sheet.series()).open(sheet.path + "games/")
    phone.tap("#start")
    phone.says("Choose at least two players.")
    for name in ("Anna", "Chloé", "Beto", "Anna", "Anna"):
        phone.tap(f"#picker [value={name}]")
    phone("#newcomer").fill("Dario")
    phone.press("Add")
    expect(phone("#picker b")).to_have_text(["3", "2", "1", "4"])
    phone.pick("table", "2v2")
    phone.pick("target", "other")
    phone.tap("#start")
    phone.says("Enter the target")
    expect(phone("#teams li")).to_have_text(["Team 1 Chloé & Beto", "Team 2 Anna & Dario"])
    phone.pick("target", "21")
    phone.tap("#start")
    phone.shows(0, 0)
    sides = Sheet(sheet.client, phone.path).export()["sides"]
    assert [side["players"] for side in sides] == [["Chloé", "Beto"], ["Anna", "Dario"]]


def test_teams_are_remembered_and_take_a_second_marie(new_phone, new_sheet):
    sheet = new_sheet(table="2v2", player_3="Marie", player_4="Dario")
    sheet.do("end/", winner=1)
    phone = new_phone(sheet.series()).open(sheet.path + "games/")
    for name in ("Anna", "Beto", "Marie"):
        phone.tap(f"#picker [value={name}]")
    expect(phone("#teams li")).to_have_text(["Team 1 Anna & Beto", "Team 2 Marie & …"])
    phone.tap("#start")
    phone.says("These teams take 4 players")
    phone("#newcomer").fill("marie")
    phone.press("Add")
    phone.says("Add an initial")
    phone.tap("#start")
    phone.shows(0, 0)
    sides = Sheet(sheet.client, phone.path).export()["sides"]
    assert [side["players"] for side in sides] == [["Anna", "Beto"], ["Marie", "marie (2)"]]


def test_names_are_whole_and_over_their_own_scores(new_phone, new_sheet):
    phone = new_phone(new_sheet(player_1="Giuseppina", player_2="Massimiliano").won().series(), width=360)
    whole = "(name) => name.scrollWidth <= name.clientWidth && name.clientHeight < 25"
    assert [name.evaluate(whole) for name in phone(":is(.games, .duel) bdi").all()] == [True] * 4
    phone.open(new_sheet(player_1="أمين", player_2="سلمى").won())
    left = """(element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return range.getBoundingClientRect().left;
    }"""
    for side in (1, 2):
        name, score = (phone(part).evaluate(left) for part in (f".columns .s{side} bdi", f".cell.s{side} b"))
        assert abs(name - score) < 2


def test_a_line_up_is_typed_without_javascript(new_phone, new_sheet):
    sheet = new_sheet(target=21)
    phone = new_phone(sheet.series(), java_script_enabled=False).open(sheet.path + "games/")
    phone.pick("table", "3")
    phone("#player-3").fill("Chloé")
    phone.tap("#start")
    phone.says("Anna is already playing at another table.")
    phone.pick("player_1", "Anna (2)")
    phone.pick("player_2", "Beto")
    phone.tap("#start")
    expect(phone(".tile .name")).to_have_text(["Anna (2)", "Beto", "Chloé"])
    assert Sheet(sheet.client, phone.path).export()["target"] == 21


def test_a_seat_is_named_for_every_game(new_phone, new_sheet):
    sheet = new_sheet(player_2="").rematch()
    phone = new_phone(sheet.series()).open(sheet.path + "series/options/")
    phone("#player").select_option(label="Player 2")
    phone("#name").fill("Beto")
    phone.press("Change the name")
    expect(phone(".games bdi")).to_have_text(["Anna", "Beto"] * 2)


@pytest.mark.parametrize("delete", [False, True])
def test_the_phone_lets_go_of_the_other_games_old_links(new_phone, new_sheet, sheet, delete):
    phone, apart, second, third = new_phone(), new_sheet(), sheet.rematch(), sheet.rematch().rematch()
    phone.open(sheet.series())
    for game in (apart, sheet):
        phone.open(game)
        game.play(sweep(2))
        phone.shows(0, 4)
    phone.open(second).pick("cards", 1)
    if delete:
        phone.open(third.path + "series/options/").press("Delete all these games")
        phone.press("Put it in the bin")
        phone.says("All those games were deleted.")
    else:
        replace_link(phone, third.path)
    phone.until(f"!{STORED}.match(/{sheet.key}|{second.key}|{third.key}/)")
    stored = phone.page.evaluate(STORED)
    assert apart.key in stored and ":draft" in stored


def test_undoing_a_rematch_leads_back_though_the_page_hears_of_it_first(new_phone, sheet):
    phone, held = new_phone(sheet.series()).open(sheet.won().rematch()), []
    phone.context.route("**/undo/", lambda route: held.append((route, route.fetch(max_redirects=0))))
    with phone.page.expect_response(lambda response: "/live" in response.url and response.status == 404):
        phone("#undo-game button").tap(no_wait_after=True)
    phone.until_true(lambda: held)
    route, response = held[0]
    route.fulfill(response=response)
    phone.says("Anna wins!")
