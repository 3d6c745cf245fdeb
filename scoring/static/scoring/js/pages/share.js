// Copying and sending a link. Plain http has neither the clipboard nor the share menu, hence the fallbacks.
import "./other.js";
import { copyWithFeedback, shareNatively } from "../ui/copy.js";
import { $, $$, on } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { followNewLinks, noteDeletions } from "../ui/links.js";

if ("share" in navigator) {
  for (const button of $$("[data-share]")) button.hidden = false;
  for (const link of $$("[data-fallback]")) link.hidden = true;
}

on("click", "[data-share]", async (button) => {
  const handout = button.closest(".handout");
  const link = $("input", handout);
  if (await shareNatively({ title: handout.dataset.title, url: link.value })) return;
  button.hidden = true;
  for (const other of $$("[data-fallback]", handout)) other.hidden = false;
  copyWithFeedback($("[data-copy]", handout), link);
});

on("click", "[data-copy]", (button) => copyWithFeedback(button, $("input", button.closest(".handout"))));

on("focusin", ".handout input", (input) => input.select());
submitOnce();
// A contest's page has no sheet for the phone to follow or forget.
if ($("#delete [data-game]")) {
  noteDeletions();
  if (new URLSearchParams(location.search).has("replaced")) followNewLinks($(".sharing").dataset.score);
}
