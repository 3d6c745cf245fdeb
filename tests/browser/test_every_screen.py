"""Every screen in every language, on a small phone and with long real names."""

from itertools import chain

import pytest

from tests.browser import screens
from tests.browser.touch import STILL

NAMES = ("Massimiliano", "Giuseppina", "Alessandro", "Marie-Christine", "Mariagrazia", "Jean-Baptiste")
SEATS = {f"player_{seat}": name for seat, name in enumerate(NAMES, 1)}

FAULTS = r"""async () => {
  const root = document.querySelector("dialog[open], .menu[open]") ?? document.body;
  const letters = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const parent = node.parentElement;
    const hidden = !parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (hidden || parent.closest("svg, .sr, option, textarea") || parent.offsetWidth === 1) continue;
    for (let at = 0; at < node.length; at++) letters.push({ node, at, parent });
  }
  const boxOf = ({ node, at }) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return [...range.getClientRects()].at(-1) ?? new DOMRect();
  };
  const middle = ({ left, right, top, bottom }) => [(left + right) / 2, (top + bottom) / 2];
  const holds = (box, [x, y]) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  const isName = ({ parent }) => parent.closest("[translate=no]");
  // Running text may break at a hyphen, and so may a name in a box that is narrower than it.
  const isWideEnough = ({ parent }) => parent.closest(".name")?.clientWidth > 120;
  // A score's figures may stand in several elements. A word ends with its element.
  const words = [];
  for (const [index, letter] of letters.entries()) {
    const [sign, before, word] = [letter.node.data[letter.at], letters[index - 1], words.at(-1)];
    if (!/[\p{L}\d–]/u.test(sign) && !(sign === "-" && isWideEnough(letter))) continue;
    const isScore = /^\d+–\d?$/.test(word?.text + sign);
    if (before && word?.letters.at(-1) === before && (before.node === letter.node || isScore)) {
      word.text += sign;
      word.letters.push(letter);
    } else words.push({ text: sign, letters: [letter] });
  }

  const faults = new Set();
  const where = ({ parent }) => `in ${parent.parentElement.cloneNode().outerHTML.slice(0, 60)}`;
  for (const { text, letters } of words) {
    const [first, last] = [letters[0], letters.at(-1)].map(boxOf);
    if (last.top >= first.bottom - first.height / 3 && first.height && !letters[0].parent.closest("code")) {
      faults.add(`${text} is broken ${where(letters[0])}`);
    }
    for (let part = letters[0].parent; isName(letters[0]) && part !== root; part = part.parentElement) {
      // There is no room in a fifth of the screen's width, nor for the dealer beside the header's links.
      const hasRoom = part.clientWidth > innerWidth / 5 && !part.matches(".dealer");
      const clips = getComputedStyle(part).overflow !== "visible" && hasRoom;
      if (clips && !holds(part.getBoundingClientRect(), [last.right - 1, middle(last)[1]])) {
        faults.add(`${text} is cut ${where(letters[0])}`);
      }
    }
  }
  // At each end of the page, what is pinned to that edge must have let go of the text.
  for (const end of root === document.body ? [document.body.scrollHeight, 0] : []) {
    scrollTo(0, end);
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));
    const isPinned = (part) => ["fixed", "sticky"].includes(getComputedStyle(part).position);
    const pinned = [...root.querySelectorAll("*")].filter((part) => part.checkVisibility() && isPinned(part));
    for (const { text, letters } of words) {
      const point = middle(boxOf(letters[0]));
      const over = document.elementFromPoint(...point);
      const cover = pinned.find((part) => part.contains(over) && !part.contains(letters[0].parent));
      if (cover && point[1] > innerHeight / 2 === end > 0) faults.add(`${text} is under ${cover.className}`);
    }
  }
  return [...faults];
}"""


@pytest.mark.parametrize("locale", ["fr-FR", "en-GB", "it-IT", "es-ES"])
def test_nothing_is_broken_cut_or_covered(new_phone, new_sheet, sheet, locale):
    phone = new_phone(width=360, height=560, locale=locale, reduced_motion="reduce")
    faults = []
    for screen in chain(
        screens.first_game_screens(phone, SEATS),
        screens.other_pages(phone, new_sheet),
        screens.sheet_screens(phone, new_sheet, SEATS),
        screens.guide_screens(phone, new_sheet, SEATS),
        screens.other_ways_screens(phone, new_sheet, SEATS),
        screens.book_screens(phone, new_sheet, SEATS),
        screens.contest_screens(phone, sheet.client, SEATS),
    ):
        phone.page.wait_for_load_state()
        phone.until(STILL)
        faults += [f"{screen}: {fault}" for fault in phone.page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("width: 3em; overflow-wrap: anywhere", "Massimiliano is broken"),
        ("width: 75px; overflow: hidden; white-space: nowrap", "Massimiliano is cut"),
        ("width: 0; overflow-wrap: normal", "1–0 is broken"),
        ("position: absolute; top: 530px; left: 100px", "Massimiliano is under"),
    ],
)
def test_each_kind_of_fault_is_found(new_phone, style, fault):
    page = new_phone(width=360, height=560).page
    page.set_content(f"""<meta name="viewport" content="width=device-width">
        <p style="margin: 0; {style}"><bdi translate="no">Massimiliano</bdi> <b>1</b>–<b>0</b></p>
        <p style="position: fixed; inset: 500px 0 0; margin: 0"></p>""")
    assert any(found.startswith(fault) for found in page.evaluate(FAULTS))
