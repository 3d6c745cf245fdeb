import pytest
from playwright.sync_api import expect

from tests.support.hands import best


def test_two_sides_from_the_home_page_to_the_winner(new_phone):
    phone = new_phone("/")
    phone.press("Start the game")
    phone.shows(0, 0)
    assert phone.taps == 1
    phone.page.evaluate("window.samePage = true")
    for totals in ((4, 3), (8, 6), (12, 9)):
        phone.enter_reference()
        phone.save()
        phone.shows(*totals)
    expect(phone("#winner")).to_contain_text("Player 1 wins!")
    expect(phone("#announce")).to_contain_text("Totals: Player 1 12, Player 2 9. Player 1 wins!")
    expect(phone("#hand")).to_be_hidden()
    assert phone.page.evaluate("window.samePage")

    phone.press("Play on to 21")
    expect(phone("#status")).to_have_text("Hand 4 to 21")
    phone.pause()
    phone.sweep(2)
    phone.shows(12, 13)


def test_three_sides_in_french(new_phone):
    phone = new_phone("/", width=320, height=640, locale="fr-FR")
    phone.pick("table", 3)
    for seat, name in enumerate(("Anna", "Beto", "Carla"), 1):
        phone(f"#player-{seat}").fill(name)
    phone.press("Commencer la partie")

    phone.scopa(3)
    phone.scopa(3)
    phone.counts("cards", 17, 17)
    phone.counts("denari", 4, 4)
    phone.pick("settebello", 1)
    phone.press("Calculer la primiera")
    for field, card in best(". 7 7 -", "2 2 C 7", "6 6 6 -").items():
        phone.pick(field, card)
    phone.says("Anna : hors course, faute de trèfle (bâtons).")
    phone.save()
    phone.shows(1, 1, 2)

    for _ in range(3):
        phone.counts("cards", 5, 12)
        phone.counts("denari", 1, 2)
        phone.pick("settebello", 3)
        phone.pick("primiera", 3)
        phone.save()
    phone.shows(1, 1, 14)
    phone.says("Carla gagne !")


def test_teams_on_plain_http(new_phone):
    phone = new_phone("/", plain_http=True)
    assert not phone.page.evaluate("isSecureContext")
    phone.pick("table", "2v2")
    phone.pick("target", "other")
    phone("[name=other_target]").fill("8")
    for seat, name in enumerate(("Anna", "Beto", "Carla", "Dario"), 1):
        phone(f"#player-{seat}").fill(name)
    phone.press("Start the game")
    phone.sweep(2, 1)
    phone.says("Carla deals")
    phone.sweep(2)
    phone.says("Beto & Dario win!")


def test_six_sides(new_phone, new_sheet):
    phone = new_phone(new_sheet(table="6", target=4), width=360)
    phone.counts("cards", 4, 5, 6, 7, 8)
    phone.counts("denari", 0, 1, 1, 2, 2)
    phone.pick("settebello", 6)
    phone.pick("primiera", 6)
    phone.save()
    phone.shows(0, 0, 0, 0, 0, 4)
    phone.says("Player 6 wins!")


def test_without_javascript(new_phone):
    phone = new_phone("/", java_script_enabled=False)
    phone.press("Start the game")
    phone("#cards-1").fill("23")
    phone("#cards-2").fill("18")
    phone.pick("denari", 1)
    phone("#scopas-1").fill("7")
    phone.press("Work out primiera")
    for field, card in best(". 6 6 A", "5 . . .").items():
        phone.pick(field, card)
    phone.press("Show the points")
    phone.says("That makes 41 cards")
    phone("#cards-2").fill("")
    phone.press("Show the points")
    phone.says("This hand would score")
    phone.press("Save hand")
    phone.shows(10, 1)

    phone.tap("#hand-1-summary")
    phone.press("Correct")
    phone("#scopas-1").fill("8")
    phone.press("Save the correction")
    phone.says("Player 1 wins!")
    phone.press("Undo last hand")
    phone.shows(0, 0)
    phone.press("Put it back")
    phone.press("Rematch")
    phone.says("Games won")
    phone.shows(0, 0)


@pytest.mark.parametrize(("width", "height"), [(390, 844), (320, 568)])
def test_the_reference_hand_takes_eight_taps(new_phone, sheet, width, height):
    phone = new_phone(sheet, width=width, height=height)
    phone.enter_reference()
    expect(phone("#save")).to_have_text("Save hand4–3")
    phone.save()
    assert phone.taps == 8
    entry = sheet.export()["hands"][0]["entry"]
    assert (sheet.points(), entry["cards_2"], entry["denari_2"]) == ([[4, 3]], 17, 4)


def test_and_eleven_with_the_primiera_worked_out(phone, sheet):
    for side in (1, 2, 2):
        phone.scopa(side)
    phone.count("cards", 1, 23)
    phone.count("denari", 1, 6)
    phone.press("Work out primiera")
    for field, card in best(". 6 6 A", "5 . . .").items():
        phone.pick(field, card)
    expect(phone(".sum b")).to_have_text(["73", "78"])
    expect(phone("[name=best_2_cups][value='6']")).to_have_class("taken")
    phone.save()
    assert phone.taps == 11
    (hand,) = sheet.export()["hands"]
    assert (hand["points"], hand["primiera_totals"]) == ([4, 3], [73, 78])
