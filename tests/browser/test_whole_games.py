import pytest
from playwright.sync_api import expect

from tests.browser.touch import give, in_sight, never_scroll, open_guide, scrolled

SMALL, USUAL = {"width": 360, "height": 560}, {"width": 390, "height": 664}
TWO_PILES = {"cards_1": 23, "denari_1": 6}
TABLES = {
    "2": (SMALL, 2, TWO_PILES),
    "2v2": (SMALL, 2, TWO_PILES),
    "3": (SMALL, 3, {"cards_1": 15, "cards_2": 14, "denari_1": 5, "denari_2": 3}),
    "4": (
        USUAL,
        4,
        {"cards_1": 15, "cards_2": 10, "cards_3": 8, "denari_1": 4, "denari_2": 3, "denari_3": 2},
    ),
}
THREE_SEVENS_AND_A_SIX = {"best_1_cups": 7, "best_1_swords": 7, "best_2_batons": 7, "best_1_batons": 6}
LOWEST_EDGE = "(all) => Math.max(...all.map((each) => each.getBoundingClientRect().bottom))"


@pytest.mark.parametrize(
    ("table", "locale"), [("2", "en-GB"), ("2v2", "fr-FR"), ("3", "it-IT"), ("4", "fr-FR")]
)
def test_from_the_home_page_to_the_winner_with_no_scrolling(new_phone, table, locale):
    size, sides, counts = TABLES[table]
    between = [0] * (sides - 2)
    phone = never_scroll(new_phone("/", locale=locale, **size))
    phone.pick("table", table)
    phone.tap("#start")
    phone.shows(0, *between, 0)
    phone.page.evaluate("window.samePage = true")
    save = in_sight(phone, "#save").bounding_box()

    phone.scopa(1)
    open_guide(phone)
    for field, value in {**counts, "settebello": 1, **THREE_SEVENS_AND_A_SIX}.items():
        assert phone("#guide .answer").evaluate_all(LOWEST_EDGE) <= save["y"], f"{field} reaches Save"
        phone.answer(field, value)
    assert in_sight(phone, "#save").bounding_box()["y"] == pytest.approx(save["y"], abs=2)
    phone.save()
    phone.shows(5, *between, 0)

    phone.scopa(sides)
    phone.pick_all(cards=sides, denari="tie", settebello=1, primiera=1)
    phone.save()
    phone.shows(7, *between, 2)

    phone.sweep(1)
    phone.shows(11, *between, 2)
    in_sight(phone, "#winner")
    in_sight(phone, "#notices [form=rematch]")
    expect(phone(".tile.won")).to_contain_class("s1")
    expect(phone("#hand")).to_be_hidden()
    assert scrolled(phone) == 0
    assert phone.page.evaluate("window.samePage")


@pytest.fixture
def small_phone(new_phone, sheet):
    return never_scroll(new_phone(sheet, **SMALL))


def test_the_reference_hand_takes_eight_taps_by_its_winners(small_phone, sheet):
    small_phone.enter_reference()
    expect(small_phone(".plus")).to_have_text(["+4", "+3"])
    small_phone.save()
    small_phone.shows(4, 3)
    assert (small_phone.taps, sheet.points()) == (8, [[4, 3]])


@pytest.mark.parametrize(
    ("primiera", "taps"),
    [
        ({"primiera": 2}, 9),
        ({"best_2_cups": 7, "best_2_swords": 7, "best_2_batons": 7, "best_2_coins": 5}, 12),
    ],
    ids=["named", "worked out"],
)
def test_the_reference_hand_with_its_counts(small_phone, sheet, primiera, taps):
    for side in (1, 2, 2):
        small_phone.scopa(side)
    open_guide(small_phone)
    give(small_phone, **TWO_PILES, settebello=1, **primiera)
    small_phone.save()
    small_phone.shows(4, 3)
    (hand,) = sheet.export()["hands"]
    assert (small_phone.taps, hand["entry"]["cards_2"], hand["entry"]["denari_2"]) == (taps, 17, 4)


def test_the_winner_is_announced_and_the_table_may_play_on(new_phone):
    phone = new_phone("/")
    phone.press("Start the game")
    phone.sweep(1, 1, 1)
    expect(phone("#announce")).to_contain_text("Totals: Player 1 12, Player 2 0. Player 1 wins!")
    phone.press("Play on to 21")
    expect(phone("#status")).to_contain_text("to 21")
    phone.sweep(2)
    phone.shows(12, 4)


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
