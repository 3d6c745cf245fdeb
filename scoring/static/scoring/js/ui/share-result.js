// "Share the result": one line of text, with the viewing link only for a reader who ticks for it.
import { copyBy, offerToMenu } from "./copy.js";
import { $, on } from "./dom.js";

export function shareResult() {
  on("click", "#result button", async (button) => {
    const { line, link } = $("#result").dataset;
    const text = $("#with-link").checked ? `${line} ${link}` : line;
    if (await offerToMenu({ text })) return;
    copyBy(button, Object.assign($("#result [readonly]"), { value: text, hidden: false }));
  });
}
