"""What is tapped or typed before a page's script has come counts as if the script had been there."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.support.contests import Contest
from tests.support.hands import REFERENCE

MODULE = re.compile(r"/js/pages/(?!early)")
# Each control is used with the script on its way. Nothing leaves the page, and the script then hears of each.
USE_EVERYTHING = """() => {
  const all = "main :is(button:enabled, [type=checkbox], [type=radio]:not(:checked), [data-guide])";
  const controls = [...document.querySelectorAll(all)].filter((each) => each.checkVisibility());
  for (const control of controls) {
    window.thumbRested += 1000;
    control.click();
  }
  window.unheard = new Set(controls);
  addEventListener("click", (event) => {
    if (document.body.matches(".ready")) unheard.delete(event.target);
    if (!event.target.matches("input")) event.preventDefault();
    event.stopImmediatePropagation();
  }, true);
  return controls.length;
}"""
STILL_UNHEARD = (
    "[...unheard].filter((each) => each.isConnected && !each.disabled).map((each) => each.outerHTML)"
)


@contextmanager
def before_the_script(phone, path, arrives=True):
    held = []
    phone.page.route(MODULE, lambda route: held.append(route), times=1)
    phone.page.goto(path, wait_until="commit")
    phone.until("document.readyState === 'interactive'")
    phone.until_true(lambda: held)
    yield
    held[0].continue_() if arrives else held[0].abort()
    phone.page.wait_for_load_state()


def tap(phone, *selectors):
    for selector in selectors:
        phone.rest_thumb()
        phone(selector).tap()


def pick(field, value):
    return f"[type=radio][name={field}][value='{value}']"


def test_scopas_show_at_once_and_are_noted_beside_a_draft(phone, sheet):
    phone.pick("cards", 2)
    with before_the_script(phone, sheet.path):
        tap(phone, "[data-scopa='1']", "[data-scopa='2']", "[data-scopa='2']", "[data-minus='2']")
        phone.rest_thumb()
        phone("[data-scopa='1']").evaluate("(button) => { button.click(); button.click(); }")
        phone.has_scopas(2, 1)
        tap(phone, pick("denari", 1), "#save")
    expect(phone("#asked")).to_contain_text("settebello")
    phone.all_sent()
    expect(phone(".plus")).to_have_text(["+3", "+2"])
    assert sorted(sheet.state()["taps"].values()) == [1, 1, 2]


def test_a_link_waits_for_the_scopa_before_it(new_phone, sheet):
    phone = new_phone()
    with before_the_script(phone, sheet.path):
        tap(phone, "[data-scopa='2']", "nav > a[href$='/share/']")
    phone.page.wait_for_url("**/share/")
    phone.all_sent()
    assert list(sheet.state()["taps"].values()) == [2]


def test_a_first_correction_keeps_its_answer_and_its_scopa(new_phone, sheet):
    phone = new_phone()
    with before_the_script(phone, sheet.play(REFERENCE).path + "hands/1/"):
        tap(phone, pick("primiera", 1), "[data-minus='2']", "#save")
    expect(phone(".sheet .total")).to_have_text(["5", "1"])


def test_a_correction_keeps_what_was_typed(new_phone, sheet):
    phone = new_phone()
    with before_the_script(phone, sheet.play({"points_1": 4, "points_2": 3}).path + "hands/1/"):
        phone("[name=points_2]").fill("1")
    expect(phone(".plus")).to_have_text(["+4", "+1"])


def test_a_game_brings_its_target_and_the_names_keep_their_order(new_phone, sheet):
    phone = new_phone()
    with before_the_script(phone, "/"):
        tap(phone, pick("game", "escoba"))
    expect(phone(pick("target", 21))).to_be_checked()
    with before_the_script(phone.open(sheet.series()), sheet.path + "games/"):
        tap(phone, "#picker [value=Beto]", "#picker [value=Anna]", "#start")
    expect(phone(".tile .name")).to_have_text(["Beto", "Anna"])


def test_a_script_that_never_comes_leaves_the_plain_form_with_its_answers(new_phone, sheet):
    phone = new_phone()
    with before_the_script(phone, sheet.path, arrives=False):
        tap(
            phone,
            "[data-scopa='1']",
            *(pick(field, 1) for field in ("cards", "denari", "settebello", "primiera")),
        )
    phone("[name=scopas_1]").fill("1")
    phone.press("Save the hand")
    phone.shows(5, 0)


@pytest.fixture
def pages(sheet, new_sheet):
    contest = Contest.new(sheet.client)
    playing = Contest.new(sheet.client).start()
    sheet.play(REFERENCE)
    of_a_sheet = ("", "hands/1/", "settings/", "share/", "series/", "series/options/", "games/")
    return [
        *(
            "/",
            sheet.series().path,
            "/games/",
            "/import/",
            "/contests/",
            "/en/primiera/",
            sheet.viewer().path,
            new_sheet().won().path,
        ),
        *(sheet.path + route for route in of_a_sheet),
        *(contest.path + route for route in ("", "entrants/", "tables/", "share/", "options/", "results/")),
        f"{playing.path}matches/{playing.matches()[0]['id']}/",
    ]


def test_no_page_loses_a_tap(new_phone, pages):
    phone, used = new_phone(), 0
    for path in pages:
        with before_the_script(phone, path):
            used += phone.page.evaluate(USE_EVERYTHING)
        assert phone.page.evaluate(STILL_UNHEARD) == [], path
    assert used > 2 * len(pages)
