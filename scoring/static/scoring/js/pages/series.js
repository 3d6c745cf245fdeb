// A series' standings, records and games, kept up to date.
import "./site.js";
import { LivePage } from "../sync/live-page.js";
import { cookie } from "../sync/store.js";
import { $, $$ } from "../ui/dom.js";

/** Most changes are scopas, which this page does not show: what is the same stays, under the thumb.
 * @param {Document} page */
function showSeries(page) {
  document.title = page.title;
  for (const fresh of $$("[data-live]", page)) {
    const shown = $(`#${fresh.id}`);
    if (shown.isEqualNode(fresh)) continue;
    const focused = $("a:focus", shown);
    shown.replaceWith(fresh);
    const same = focused && $$("a", fresh).find(({ id, href }) => id === focused.id && href === focused.href);
    same?.focus({ preventScroll: true });
  }
}

const live = new LivePage((page) => {
  if (page) showSeries(page);
  $("#behind").hidden = !live.behind;
});
live.start();
// On a first visit the dates were written before the server knew the reader's zone.
if (cookie("zone") && cookie("zone") !== document.body.dataset.zone) live.refresh();
