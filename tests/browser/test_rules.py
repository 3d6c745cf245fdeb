from playwright.sync_api import expect

from tests.browser.touch import centre


def test_an_argument_is_settled_in_two_taps(phone, sheet):
    phone.press("Rules")
    phone.press("Does the last card make a scopa?")
    expect(phone("#faq-last-card + p")).to_be_in_viewport()
    assert phone.taps == 2
    phone.tap("#resume")
    phone.shows(0, 0)


def test_the_way_back_shows_the_score_on_one_line(new_phone, new_sheet):
    phone = new_phone(new_sheet(table=3), locale="fr-FR", width=360)
    phone.press("Règles")
    expect(phone("#resume b")).to_contain_text("0–0–0")
    assert phone("#resume b").evaluate("(score) => score.offsetHeight") < 24


def test_the_language_switch_keeps_the_section(new_phone):
    phone = new_phone("/en/rules/")
    phone("#ending").evaluate("(heading) => heading.scrollIntoView()")
    # Playwright's own tap may scroll the page under a pinned link.
    phone.page.touchscreen.tap(*centre(phone, "nav > .language[lang=fr]"))
    expect(phone("#ending")).to_have_text("La fin de la partie")
    expect(phone("#ending")).to_be_in_viewport()


def test_the_scorers_suit_signs_follow_the_choice(new_phone, sheet):
    def drawn():
        shown = "(paths) => paths.filter((path) => getComputedStyle(path).display !== 'none')"
        return phone("#i-coins path").evaluate_all(shown + ".map((path) => path.classList[0])")

    phone = new_phone("/en/rules/")
    assert drawn() == ["french"]
    phone.press("Italian suits")
    assert drawn() == ["italian"]
    phone.open(sheet)
    assert drawn() == ["italian"]


def test_chkobba_keeps_its_french_suits(new_phone):
    def cards(cloth):
        return phone(f"{cloth} .card").evaluate_all(
            """(cards) => cards.map((card) => {
                const style = getComputedStyle(card);
                return [style.color, style.getPropertyValue("--italian")];
            })"""
        )

    phone = new_phone("/en/rules/")
    chkobba, escoba = cards(".chkobba"), cards(".escoba")
    phone.press("Italian suits")
    assert cards(".chkobba") == chkobba
    assert cards(".escoba") != escoba
    expect(phone(".chkobba text:visible").first).to_have_text("Q")


def test_the_rules_read_fully_without_javascript(new_phone):
    with_scripts, without = (new_phone("/fr/regles/", java_script_enabled=on) for on in (True, False))
    assert without("article").inner_text() == with_scripts("article").inner_text()
    expect(without("#faq-three-kings + p")).to_be_visible()
    without.press("Jeu italien")
    expect(without("html")).to_have_attribute("data-suits", "italian")


def test_large_text_does_not_widen_the_rules(new_phone):
    phone = new_phone("/fr/regles/", width=320)
    phone.page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 320
