// "Share the result": one line of text, with the viewing link only for a reader who ticks for it.
import { copyBy } from "./copy.js";
import { $, on } from "./dom.js";

/** @type {(text: string) => Promise<boolean>} Whether the share menu took it. */
async function offerToMenu(text) {
  if (!navigator.share) return false;
  return navigator.share({ text }).then(
    () => true,
    // The reader closed the menu, or has it open already.
    ({ name }) => name === "AbortError" || name === "InvalidStateError",
  );
}

export function shareResult() {
  on("click", "#result button", async (button) => {
    const { line, link } = $("#result").dataset;
    const text = $("#with-link").checked ? `${line} ${link}` : line;
    if (await offerToMenu(text)) return;
    copyBy(button, Object.assign($("#result [readonly]"), { value: text, hidden: false }));
  });
}
