// A contest's pages on a phone.
import "./other.js";
import { onAnswer } from "../sync/htmx.js";
import { startPolling } from "../sync/polling.js";
import { stayAwake } from "../ui/awake.js";
import { $, on, write } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { loadExtras } from "../ui/extras.js";

submitOnce();
if ($("#contest")) loadExtras();
on("click", "[data-print]", () => print());
on("click", "#flash", (flash) => write(flash, ""));
if ($("#live")) startPolling();
if ($("#draw")) {
  stayAwake(true);
  // The answer to a refused post is on this page, but this page's address is not that post's.
  history.replaceState(null, "", $("#live").getAttribute("hx-get"));
  onAnswer((answer, { elt }) => {
    if (elt.id !== "draw" || answer?.refusal) return;
    write($("#flash"), answer ? "" : $("#organiser-script").dataset.unsaved);
  });
}
// Back must not bring a question or a refusal by posting it again.
if ($("form.result")) history.replaceState(null, "", location.href);
// A redirect that organiser.js follows loses its #fragment.
document.getElementById(`table-${new URLSearchParams(location.search).get("replaced")}`)?.scrollIntoView();
