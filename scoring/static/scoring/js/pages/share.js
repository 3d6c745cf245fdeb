// Copying and sending a link. Plain http has neither the clipboard nor the share menu, hence the fallbacks.
import "./other.js";
import { copyWithFeedback, shareNatively } from "../ui/copy.js";
import { $, on } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { followNewLinks } from "../ui/links.js";

on("click", "[data-share]", async (summary, event) => {
  const [handout, otherWays] = [summary.closest(".handout"), summary.closest("details")];
  if (otherWays.open) return;
  event.preventDefault();
  otherWays.open = !(await shareNatively({ title: handout.dataset.title, url: $("input", handout).value }));
  otherWays.scrollIntoView({ block: "nearest" });
});

on("click", "[data-copy]", (button) => copyWithFeedback(button, $("input", button.closest(".handout"))));

on("focusin", ".handout input", (input) => input.select());
submitOnce();
// Only a game's page has a sheet for the phone to follow.
if ($("#own-links") && new URLSearchParams(location.search).has("replaced")) {
  followNewLinks($(".sharing").dataset.score);
}
