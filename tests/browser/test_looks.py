"""The bars that every screen must clear: accessibility, the narrowest phone and large text."""

from itertools import chain

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.screens import book_screens, guide_screens, other_pages, other_ways_screens, sheet_screens

SMALL_TARGETS = """() => [...document.querySelectorAll("a[href], button, summary, select, input")]
  .filter((target) => target.checkVisibility())
  .map((target) => target.closest("label.switch") ?? target)
  .filter((target) => target.offsetWidth < 44 || target.offsetHeight < (target.dataset.guide ? 28 : 44))
  .map((target) => `${target.offsetWidth} x ${target.offsetHeight}: ${target.outerHTML.slice(0, 120)}`)"""
# axe takes whatever has scrolled under the header or the main button for a target that is too small.
AXE_OPTIONS = {"resultTypes": ["violations"], "rules": {"target-size": {"enabled": False}}}
AWKWARD = {"player_1": "W" * 40, "player_2": "محمد <b>&", "player_3": "👨‍👩‍👧 O'Brien", "player_4": "李小龙"}
SHORT = {"player_3": "Carla", "player_4": "Dario", "player_5": "Eva", "player_6": "Fabio"}

# The page may scroll under its pinned parts, so words are compared only within one layer.
LARGE_TEXT_FAULTS = r"""() => {
  const faults = new Set();
  const words = [];
  const pinned = "#strip, .dock, .menu div, .pinned";
  const bounds = (part) =>
    getComputedStyle(part).overflow !== "visible" || part.matches("button, .chip, .tile");
  const leaves = (ink, box) =>
    box.width &&
    (ink.left < box.left || ink.right > box.right || ink.top < box.top || ink.bottom > box.bottom);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (!parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest("svg, .sr, .line .cell > .name")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      for (const { left, right, top, bottom, height } of range.getClientRects()) {
        // The letters fill the middle of their line.
        const ink = { left: left + 1, right: right - 1, top: top + height / 4, bottom: bottom - height / 4 };
        words.push({ word, layer: parent.closest(pinned), ...ink });
        for (let around = parent; around; around = around.parentElement) {
          if (bounds(around) && leaves(ink, around.getBoundingClientRect())) {
            faults.add(`${word} is clipped by ${around.tagName}.${around.className}`);
          }
        }
      }
    }
  }
  for (const [index, a] of words.entries()) {
    for (const b of words.slice(index + 1)) {
      const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      if (meet && a.layer === b.layer) faults.add(`${a.word} overprints ${b.word}`);
    }
  }
  const height = [...document.querySelectorAll("body *")]
    .filter((part) => part.checkVisibility() && ["fixed", "sticky"].includes(getComputedStyle(part).position))
    .filter((part) => !(parseFloat(getComputedStyle(part).bottom) < -innerHeight))
    .reduce((sum, part) => sum + part.offsetHeight, 0);
  if (height > innerHeight / 3) faults.add(`${height} px are pinned`);
  return [...faults];
}"""


def sideways(phone):
    width = phone.page.evaluate("document.documentElement.scrollWidth")
    return [f"{width} px wide"] if width > phone.page.viewport_size["width"] else []


@pytest.mark.parametrize(("locale", "scheme"), [("fr-FR", "dark"), ("it-IT", "light")])
def test_every_screen_is_accessible_at_320_px(new_phone, new_sheet, locale, scheme):
    phone = new_phone(width=320, height=560, locale=locale, color_scheme=scheme, reduced_motion="reduce")
    faults = []
    for screen in chain(
        other_pages(phone, new_sheet),
        sheet_screens(phone, new_sheet, AWKWARD),
        guide_screens(phone, new_sheet, AWKWARD),
        other_ways_screens(phone, new_sheet, AWKWARD),
        book_screens(phone, new_sheet, AWKWARD),
    ):
        violations = Axe().run(phone.page, options=AXE_OPTIONS).response["violations"]
        found = [f"{rule['id']} at {node['target']}" for rule in violations for node in rule["nodes"]]
        faults += [
            f"{screen}: {each}" for each in found + phone.page.evaluate(SMALL_TARGETS) + sideways(phone)
        ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("screens", "locale"), [(sheet_screens, "fr-FR"), (guide_screens, "it-IT"), (other_ways_screens, "fr-FR")]
)
def test_large_text_neither_overprints_nor_is_clipped(new_phone, new_sheet, screens, locale):
    phone = new_phone(width=360, height=560, locale=locale, reduced_motion="reduce")
    phone.context.add_init_script(
        "addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%'))"
    )
    faults = []
    for screen in screens(phone, new_sheet, SHORT):
        expect(phone("html")).to_have_css("font-size", "32px")
        faults += [f"{screen}: {each}" for each in phone.page.evaluate(LARGE_TEXT_FAULTS) + sideways(phone)]
    assert not faults, "\n".join(faults)
