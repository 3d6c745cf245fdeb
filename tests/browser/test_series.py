import pytest
from playwright.sync_api import expect

from tests.browser.test_replaced_and_deleted import STORED, replace_link
from tests.support.hands import sweep
from tests.support.sheets import Sheet


def test_the_page_is_live_for_a_viewer_until_the_link_is_replaced(new_phone, sheet):
    phone = new_phone(sheet.viewer().path + "series/")
    sheet.play(sweep(2, 7))
    expect(phone(".leads th")).to_have_text("Beto")
    assert "live:" not in phone.page.evaluate(STORED)
    sheet.do("links/", link="viewing")
    phone.says("This link opens no sheet")


def test_a_first_visit_gets_dates_in_its_own_zone(new_phone, sheet):
    """These two zones are never on the same day."""
    zones = ("Pacific/Kiritimati", "Pacific/Pago_Pago")
    for phone in [new_phone(sheet.path + "series/", timezone_id=zone) for zone in zones]:
        expect(phone(".day")).to_contain_text(phone.page.evaluate("` ${new Date().getDate()} `"))


def test_a_line_up_is_tapped_in_seat_order_and_outlives_a_refusal(new_phone, new_sheet):
    sheet = new_sheet(table=3, player_3="Chloé", target=21)
    phone = new_phone(sheet.path + "games/")
    phone.tap("#start")
    phone.says("Choose at least two players.")
    for name in ("Anna", "Chloé", "Beto", "Anna", "Anna"):
        phone.tap(f"#picker [value={name}]")
    phone("#newcomer").fill("Dario")
    phone.press("Add")
    phone.pick("table", "2v2")
    phone.pick("target", "other")
    phone.tap("#start")
    phone.says("Enter the target")
    expect(phone("#picker b")).to_have_text(["3", "2", "1", "4"])
    phone.pick("target", "21")
    phone.tap("#start")
    phone.shows(0, 0)
    sides = Sheet(sheet.client, phone.path).export()["sides"]
    assert [side["players"] for side in sides] == [["Chloé", "Anna"], ["Beto", "Dario"]]


def test_a_line_up_is_typed_without_javascript(new_phone, new_sheet):
    sheet = new_sheet(target=21)
    phone = new_phone(sheet.path + "games/", java_script_enabled=False)
    phone.pick("table", "3")
    phone("#player-3").fill("Chloé")
    phone.tap("#start")
    phone.shows(0, 0, 0)
    assert Sheet(sheet.client, phone.path).export()["target"] == 21


def test_a_seat_is_named_for_every_game(new_phone, new_sheet):
    phone = new_phone(new_sheet(player_2="").rematch().path + "series/options/")
    phone("#player").select_option(label="Player 2")
    phone("#name").fill("Beto")
    phone.press("Change the name")
    expect(phone(".games bdi")).to_have_text(["Anna", "Beto"] * 2)


@pytest.mark.parametrize("delete", [False, True])
def test_the_phone_lets_go_of_the_other_games_old_links(new_phone, new_sheet, sheet, delete):
    phone, apart, second, third = new_phone(), new_sheet(), sheet.rematch(), sheet.rematch().rematch()
    for game in (apart, sheet):
        phone.open(game)
        game.play(sweep(2))
        phone.shows(0, 4)
    phone.open(second).pick("cards", 1)
    if delete:
        phone.open(third.path + "series/options/").press("Delete the whole series")
        phone.press("Delete for good")
        phone.says("The sheet was deleted.")
    else:
        replace_link(phone, third.path)
    phone.until(f"!{STORED}.match(/{sheet.key}|{second.key}|{third.key}/)")
    stored = phone.page.evaluate(STORED)
    assert apart.key in stored
    assert (":draft" in stored) != delete
