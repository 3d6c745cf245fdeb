"""Whether words fit where they stand."""

# Words that leave an element around them, and words that are cut in the middle.
MISFITS = r"""(root) => {
  const misfits = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (!text.parentElement.checkVisibility() || text.parentElement.closest("svg.card")) continue;
    for (const word of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1 && word[0].length < 20) misfits.push(`${word[0]} is split`);
      const { left, right, top, bottom } = range.getBoundingClientRect();
      const middle = (top + bottom) / 2;
      for (let around = text.parentElement; around; around = around.parentElement) {
        if (getComputedStyle(around).display === "contents") continue;
        const box = around.getBoundingClientRect();
        if (left < box.left - 1 || right > box.right + 1 || middle < box.top || middle > box.bottom) {
          misfits.push(`${word[0]} leaves ${around.tagName}.${around.className}`);
        }
      }
    }
  }
  return misfits;
}"""


def enlarge(phone, text_size):
    phone.page.wait_for_load_state()
    phone.page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text_size)
