import pytest
from playwright.sync_api import expect

from tests.support.hands import REFERENCE, best


@pytest.fixture
def plain(new_phone):
    return new_phone(java_script_enabled=False, width=360, height=560)


def fill(phone, **boxes):
    for name, text in boxes.items():
        phone(f"[name={name}]").fill(str(text))


def choose(phone, *sides):
    for field, card in best(*sides).items():
        phone(f"[name={field}]").select_option(str(card))


def opens_on(phone, message, words):
    """All of it is on the screen, and clear of the main button."""
    expect(phone(message)).to_contain_text(words)
    expect(phone(message)).to_be_focused()  # The browser scrolls to it then, a frame after the page shows.
    expect(phone(message)).to_be_in_viewport(ratio=1)
    box, dock = (phone(each).bounding_box() for each in (message, ".dock"))
    assert box["y"] + box["height"] <= dock["y"]


def test_a_game_with_counts_and_best_cards(plain):
    plain.open("/").press("Start the game")
    fill(plain, cards_1=" ٢٣ ", denari_1=6, scopas_1=8)
    plain.pick("settebello", 1)
    plain.press("Work out the primiera")
    choose(plain, ". 6 6 A", "5 . . .")
    plain.press("Show the points")
    expect(plain("#hand .question")).to_be_in_viewport()
    plain.shows(0, 0)
    plain.tap("#save")
    plain.shows(11, 1)
    plain.says("Player 1 wins!")
    plain.press("Undo last hand")
    plain.shows(0, 0)
    plain.press("Put it back")
    plain.press("Play again")
    plain.says("Games won")
    plain.shows(0, 0)


def test_a_refusal_opens_on_its_message_and_keeps_the_entry(plain, sheet):
    plain.open(sheet).pick_all(cards=1, denari=1, settebello=1)
    fill(plain, scopas_2=1)
    plain.tap("#save")
    opens_on(plain, "#error-primiera", "Say who wins the primiera")
    plain.pick("primiera", 2)
    plain.tap("#save")
    plain.shows(3, 2)


def test_a_refusal_that_has_half_arrived_leaves_room_for_the_main_button(plain, sheet):
    def stop_after_the_message(route):
        answer = route.fetch()
        page = answer.text()
        route.fulfill(response=answer, body=page[: page.index("</p>", page.index('id="error-primiera"'))])

    plain.open(sheet).pick_all(cards=1, denari=1, settebello=1)
    dock = plain(".dock").bounding_box()
    plain.context.route("**/s/**", stop_after_the_message)
    plain.tap("#save")
    expect(plain("#error-primiera")).to_be_focused()
    box = plain("#error-primiera").bounding_box()
    assert box["y"] + box["height"] <= 560 - dock["height"]


@pytest.mark.parametrize("table", [2, 6])
def test_a_refusal_of_several_points_opens_on_the_first(plain, new_sheet, table):
    plain.open(new_sheet(table=table)).tap("#save")
    opens_on(plain, "#error-cards", "cards")


def test_the_answers_outlast_just_the_points_and_43_is_asked_about(plain, sheet):
    plain.open(sheet).pick_all(cards=1, denari=1, settebello=1, primiera=2)
    plain.press("Just the points")
    fill(plain, points_1=43)
    plain.tap("#save")
    opens_on(plain, "#hand .question", "43 points in one hand?")
    plain.press("Back to the questions")
    plain.tap("#save")
    plain.shows(3, 1)


def test_back_brings_the_answers_until_the_hand_is_saved(plain, sheet):
    plain.open(sheet).pick_all(cards=1, denari=1, settebello=1, primiera=2)
    plain.open("/en/rules/").page.go_back()
    plain.tap("#save")
    plain.shows(3, 1)
    plain.page.go_back()
    plain.tap("#save")
    expect(plain("#hand :is(.question, .error:not(:empty))").first).to_be_visible()
    assert sheet.points() == [[3, 1]]


def test_each_box_bears_its_sides_name(plain, new_sheet):
    plain.open(new_sheet(table=3, player_3="Carla"))
    for point in ("cards", "denari", "scopas"):
        for side, name in enumerate(("Anna", "Beto", "Carla"), 1):
            expect(plain(f"label:has([name={point}_{side}])")).to_have_text(name, use_inner_text=True)


def test_a_correction(plain, sheet):
    plain.open(sheet.play(REFERENCE)).tap("#hand-1-summary")
    plain.press("Correct")
    plain.says("Correcting hand 1")
    fill(plain, cards_1=18, cards_2=23)
    plain.tap("#save")
    opens_on(plain, "#error-cards", "That makes 41 cards")
    fill(plain, cards_2=22)
    plain.tap("#save")
    plain.says("corrected, was 4–3")
    plain.shows(3, 4)


def test_the_calculator(plain):
    plain.open("/en/primiera/")
    choose(plain, ". . . C", "6 6 6 .")
    plain.press("Work it out")
    expect(plain.page.get_by_text("The primiera goes to Player 2.")).to_be_in_viewport()
    expect(plain("#options .notice b")).to_have_text(["73", "75"])


def test_the_calculator_names_no_winner_when_nobody_holds_a_seven(plain):
    plain.open("/en/primiera/?sides=3")
    choose(plain, "6 6 6 6", "5 5 5 5", "4 4 4 4")
    plain.press("Work it out")
    expect(plain("#options .error")).to_contain_text("Nobody shows the seven")
    expect(plain("#options .error")).to_be_in_viewport(ratio=1)
    expect(plain("#options .notice")).to_have_count(0)
