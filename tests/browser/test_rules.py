import pytest
from playwright.sync_api import expect

from marquoir.web.pages import in_every_language
from scoring.engine import GAMES
from tests.browser.touch import switch_language


def choose_cards(phone, name):
    phone.menu()
    phone.tap("#choose-cards summary")
    with phone.page.expect_navigation():
        phone.press(name)


def test_a_question_opens_on_its_answer_and_leads_back_to_the_game(phone, sheet):
    phone.press("Rules")
    phone.press("Settle an argument")
    phone.press("What are the court cards worth?")
    expect(phone("details:has(#faq-courts) p")).to_be_in_viewport()
    phone.tap("#resume")
    phone.shows(0, 0)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_released_anchor_lands_on_its_subject_though_it_is_folded(new_phone, scripts):
    for anchor in ("napola", "faq-three-kings", "chkobba"):
        phone = new_phone(f"/fr/regles/#{anchor}", java_script_enabled=scripts)
        expect(phone(f"details:has(#{anchor}) p").first).to_be_in_viewport()


@pytest.mark.parametrize("language", ["fr", "it"])
def test_the_lesson_takes_at_most_eight_screens(new_phone, language):
    phone = new_phone()
    for game in GAMES:
        phone.open(in_every_language("game-rules", game)[language])
        first, after = (phone(part).first.bounding_box()["y"] for part in ("figure", "#more"))
        assert 2 * 664 < after - first <= 8 * 664


@pytest.mark.parametrize("language", ["fr", "es"])
def test_a_newcomer_sees_the_way_to_the_lesson_of_the_chosen_game(new_phone, language):
    phone = new_phone("/", locale=language, width=360, height=560)
    assert len({phone(f"[name=game][value={game}]").bounding_box()["y"] for game in GAMES}) == 1
    phone.pick("game", "chkobba")
    expect(phone(".lesson a:visible")).to_be_in_viewport(ratio=1)
    phone.tap(".lesson a:visible")
    expect(phone("h1")).to_contain_text("Chkobba")


def test_the_way_back_shows_the_score_on_one_line(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3), locale="fr-FR", width=360)
    phone.press("Règles")
    phone.tap("#memo .links a:last-child")
    expect(phone("#resume b")).to_contain_text("0–0–0")
    assert phone("#resume b").evaluate("(score) => score.offsetHeight") < 24


def test_the_scorers_suit_signs_follow_the_choice(new_phone, sheet):
    def drawn():
        shown = "(paths) => paths.filter((path) => getComputedStyle(path).display !== 'none')"
        return phone("#i-coins path").evaluate_all(shown + ".map((path) => path.classList[0])")

    phone = new_phone("/en/rules/")
    assert drawn() == ["french"]
    choose_cards(phone, "Italian cards")
    assert drawn() == ["italian"]
    phone.open(sheet)
    assert drawn() == ["italian"]


def test_each_game_is_pictured_in_its_own_cards(new_phone):
    def printed(path):
        return phone.open(path)(".spread.five").first.locator("text:visible").all_text_contents()

    phone = new_phone()
    assert printed("/en/rules/escoba/") == [*"1234567", "10", "11", "12"]
    assert printed("/en/rules/") == [*"A234567JQK"]
    choose_cards(phone, "Italian cards")
    assert printed("/en/rules/") == [*"A234567"]
    assert printed("/en/rules/chkobba/") == [*"A234567QJK"]


def test_the_rules_read_fully_without_javascript(new_phone):
    with_scripts, without = (new_phone("/fr/regles/", java_script_enabled=on) for on in (True, False))
    assert without("article").inner_text() == with_scripts("article").inner_text()
    without.tap("#faq-three-kings")
    expect(without("details:has(#faq-three-kings) p")).to_be_visible()
    choose_cards(without, "Cartes italiennes")
    expect(without("html")).to_have_attribute("data-suits", "italian")


def test_large_text_does_not_widen_the_rules(new_phone):
    phone = new_phone("/fr/regles/", width=320)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 320


def test_another_language_keeps_the_answer_that_is_open(new_phone):
    phone = new_phone("/en/rules/")
    phone.press("What are the court cards worth?")
    switch_language(phone, "fr")
    expect(phone("article details[open]")).to_have_count(1)
    expect(phone("details:has(#faq-courts) p").first).to_be_in_viewport()


def test_the_way_back_to_the_game_outlasts_a_visit_to_the_calculator(phone):
    phone.sweep(1)
    phone.open("/en/rules/").menu("Primiera calculator")
    phone("#asked").wait_for()
    phone.page.go_back()
    phone.tap("#resume")
    phone.shows(4, 0)
