"""The bars that every screen must clear: accessibility, the narrowest phone, weight and print."""

import io
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from scoring.engine import HouseRules
from tests.browser.weight import first_load
from tests.support.deals import Deal
from tests.support.hands import REFERENCE, WORKED_OUT, sweep

SMALL_TARGETS = """() => [...document.querySelectorAll("a[href], button, summary, input:not([type=hidden])")]
  .filter((target) => target.checkVisibility())
  .map((target) => target.closest("label.switch") ?? target)
  .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < 44)
  .map((target) => target.outerHTML.slice(0, 120))"""
# axe takes whatever has scrolled under the header or the main button for a target that is too small.
AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": False}}}
AWKWARD = {"player_1": "W" * 40, "player_2": "محمد <b>&", "player_3": "👨‍👩‍👧 O'Brien", "player_4": "李小龙"}


def screens(phone, new_sheet):
    """Bring the phone to each screen in turn."""
    phone.open("/").pick("table", "2v2v2")
    phone.tap(".switches summary")
    yield "home"
    for path in (
        "/fr/regles/",
        "/en/rules/",
        "/en/primiera/",
        "/fr/primiera/?sides=6",
        "/import/",
        "/nowhere/",
    ):
        yield phone.open(path).path

    sheet = new_sheet().play(WORKED_OUT)
    phone.open(sheet).tap("#work-out summary")
    phone.pick("best_1_cups", 6)
    phone.tap("[data-point=cards] [data-side='1'] [data-more]")
    phone.tap("#hand-1-summary")
    phone.tap("#save")
    expect(phone("#error-cards")).to_be_visible()
    yield "two sides, with errors"
    for route in ("share/", "settings/", "hands/1/"):
        phone.open(sheet.path + route)(".fold").evaluate_all(
            "(all) => all.forEach((fold) => (fold.open = true))"
        )
        yield route

    phone.open(sheet := new_sheet()).lose_signal()
    phone.sweep(1, 2)
    yield "no signal"
    sheet.play(REFERENCE).do("scopas/", tap="late", side=1, serial=1)
    phone.find_signal()
    expect(phone("#refused .question")).to_be_visible()
    yield "questions"

    for table in ("3", "6", "2v2"):
        sheet = new_sheet(table=table, napola="on", re_bello="on", **AWKWARD).play(
            {**sweep(2), "re_bello": 1}
        )
        phone.open(sheet).pick("napola", 1)
        phone.tap("#work-out summary")
        yield f"table of {table}"
    sheet.play({**sweep(1, 9), "re_bello": 1}).rematch()
    phone.open(sheet)
    yield "finished"
    phone.open(sheet.viewer())
    yield "viewer"
    phone.open("/")
    yield "recent sheets"


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
def test_every_screen_is_accessible_at_320_px(new_phone, new_sheet, locale, scheme):
    phone = new_phone(width=320, height=640, locale=locale, color_scheme=scheme, reduced_motion="reduce")
    faults = {}
    for screen in screens(phone, new_sheet):
        violations = Axe().run(phone.page, options=AXE_OPTIONS).response["violations"]
        found = [(rule["id"], node["target"]) for rule in violations for node in rule["nodes"]]
        found += phone.page.evaluate(SMALL_TARGETS)
        if (width := phone.page.evaluate("document.documentElement.scrollWidth")) > 320:
            found.append(f"{width} px wide")
        if found:
            faults[screen] = found
    assert faults == {}


@pytest.mark.parametrize("width", [360, 390])
def test_the_eight_columns_of_the_primiera_fit(new_phone, sheet, width):
    phone = new_phone(sheet, width=width)
    phone.press("Work out primiera")
    assert phone.page.evaluate(SMALL_TARGETS) == []
    assert phone.page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("page", ["sheet", "/fr/regles/", "/"])
def test_a_first_load_is_at_most_45_kb(new_phone, new_sheet, page):
    path = new_sheet(target=99).play(*[WORKED_OUT] * 10).path if page == "sheet" else page
    files = first_load(new_phone(locale="fr-FR"), path)
    assert {path} < files.keys()
    assert sum(files.values()) <= 45_000, files


@pytest.mark.parametrize(("table", "target"), [("2", 11), ("2", 31), ("3", 21), ("6", 21)])
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_finished_sheet_prints_on_one_page(new_phone, new_sheet, table, target, paper):
    sheet, random = new_sheet(table=table, target=target), Random(3)
    while not sheet.export()["winner"]:
        deal = Deal.random(random, int(table), HouseRules())
        sheet.play(deal._replace(scopas=[0] * int(table)).told(random))
    margins = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
    (page,) = PdfReader(io.BytesIO(new_phone(sheet).page.pdf(format=paper, margin=margins))).pages
    assert "wins!" in page.extract_text() and "Rematch" not in page.extract_text()


def test_the_rules_print_without_their_buttons(new_phone):
    printed = PdfReader(io.BytesIO(new_phone("/en/rules/").page.pdf()))
    text = "".join(page.extract_text() for page in printed.pages)
    assert "Glossary" in text and "New game" not in text and "Contents" not in text
