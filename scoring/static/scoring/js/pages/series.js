// A series' standings, records and games, kept up to date.
import "./other.js";
import { onHtmx } from "../sync/htmx.js";
import { Live } from "../sync/live.js";
import { cookie } from "../sync/store.js";
import { $ } from "../ui/dom.js";

// Most changes are scopas, which this page does not show: what is the same stays, under the thumb.
onHtmx("oobBeforeSwap", (swap) => {
  swap.shouldSwap = !swap.target.isEqualNode(swap.fragment.firstElementChild);
});

const live = new Live(() => {
  $("#behind").hidden = !live.behind;
  // The server says why, and where the series is now if this phone replaced the link.
  if (live.gone) location.reload();
});
live.start();
// On a first visit the dates were written before the server knew the reader's zone.
if (cookie("zone") && cookie("zone") !== document.body.dataset.zone) live.follow(live.path);
