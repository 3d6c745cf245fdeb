// The home page: starting a game, and keeping the list of series true.
import "./site.js";
import { Outbox } from "../core/outbox.js";
import { keepTrying, sendOthers } from "../sync/courier.js";
import { fetchAnswer } from "../sync/fetching.js";
import { store } from "../sync/store.js";
import { offerSeries } from "../ui/count-in.js";
import { $, $$ } from "../ui/dom.js";
import { forgetDeleted } from "../ui/links.js";
import { wireNewGame } from "../ui/new-game.js";
import { keepFirstSheet, wirePlayAgain } from "../ui/play-again.js";
import { fetchRecent, showRecent } from "../ui/recent.js";
import { wireTableForm } from "../ui/table-form.js";

const outbox = new Outbox(store);
const unsentNames = () => `${store.names("").filter((name) => name.includes(":outbox:"))}`;
/** Whether the server's list may have changed since the page was made. */
let stale =
  "copy" in document.documentElement.dataset ||
  performance.getEntriesByType("navigation").some((visit) => visit.toJSON().type === "back_forward");
let catchingUp = false;
let unsentShown = unsentNames();

/** The phone keeps no key of a sheet that it no longer lists. */
function forgetUnlisted() {
  const listed = $$(".recent").map((card) => card.dataset.path);
  for (const name of store.names("moved:")) {
    const { id, path } = store.load(name);
    if (!listed.includes(path) && !outbox.actions(id).length) store.forget(name);
  }
}

function followList() {
  forgetUnlisted();
  keepFirstSheet();
  offerSeries();
}

async function catchUp() {
  await sendOthers(outbox, fetchAnswer);
  if (catchingUp || document.hidden) return;
  const unsent = unsentNames();
  const changed = unsent !== unsentShown;
  if (!stale && !changed) return;
  catchingUp = true;
  unsentShown = unsent;
  stale = !(await fetchRecent());
  catchingUp = false;
  if (changed || !stale) showRecent(outbox);
  if (!stale) followList();
}

wireTableForm($(".table-form"));
wireNewGame(outbox);
wirePlayAgain(outbox);
forgetDeleted();
showRecent(outbox);
if (!stale) followList();
addEventListener("pageshow", ({ persisted }) => {
  offerSeries(); // The browser has by now put back what was typed.
  if (!persisted) return;
  stale = true;
  showRecent(outbox);
});
keepTrying(catchUp);
