// A series' standings, records and games, kept up to date.
import "./other.js";
import { onHtmx } from "../sync/htmx.js";
import { Live } from "../sync/live.js";
import { cookie } from "../sync/store.js";
import { $, $$, on } from "../ui/dom.js";
import { submitOnce } from "../ui/double-taps.js";
import { loadExtras } from "../ui/extras.js";

onHtmx("oobBeforeSwap", (swap) => {
  for (const { id, open } of $$("details", swap.target))
    $(`#${id}`, swap.fragment)?.toggleAttribute("open", open);
  // Most changes are scopas, which this page does not show: what is the same stays, under the thumb.
  swap.shouldSwap = !swap.target.isEqualNode(swap.fragment.firstElementChild);
});

const live = new Live(() => {
  $("#behind").hidden = !live.behind;
  // The server says why, and where the series is now if this phone replaced the link.
  if (live.gone) location.reload();
});
// The series' own address outlives the game that led here.
history.replaceState(null, "", live.path + location.search);
live.start();
submitOnce();
loadExtras();
on("click", "[data-print]", () => print());
// On a first visit the dates were written before the server knew the reader's zone.
if (cookie("zone") && cookie("zone") !== document.body.dataset.zone) live.refresh();
