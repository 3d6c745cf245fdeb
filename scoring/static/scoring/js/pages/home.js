// The home page: starting a game, and keeping the list of series up to date.
import "../ui/site.js";
import { Outbox } from "../core/outbox.js";
import { keepTrying, reclaimThrough, sendOthers } from "../sync/courier.js";
import { htmx, loadHtmx, onAnswer, onHtmx } from "../sync/htmx.js";
import { store } from "../sync/store.js";
import { $, $$ } from "../ui/dom.js";
import { forgetDeleted } from "../ui/links.js";
import { offerSeries, wireNewGame } from "../ui/new-game.js";
import { keepFirstSheet, wirePlayAgain } from "../ui/play-again.js";
import { showRecent, updateDates } from "../ui/recent.js";
import { wireTableForm } from "../ui/table-form.js";

const REFRESH_INTERVAL = 60_000;

const outbox = new Outbox(store);
/** A text that changes when something unsent is sent or refused, or its link dies. */
function unsentNames() {
  const names = store.names("").filter((name) => /^path:|:outbox:/.test(name));
  return `${names.map((name) => [name, store.load(name)?.refusal?.cause])}`;
}
/** Whether the server's list may have changed since the page was made. */
let stale =
  "copy" in document.documentElement.dataset ||
  performance.getEntriesByType("navigation").some((visit) => visit.toJSON().type === "back_forward");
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
  offerSeries(outbox);
}

async function catchUp() {
  for (const { dataset } of $$(".recent[data-sheet]")) await reclaimThrough(dataset.path);
  await sendOthers(outbox);
  if (document.hidden) return;
  if (unsentNames() !== unsentShown) {
    unsentShown = unsentNames();
    stale = true;
    showRecent(outbox);
  }
  if (stale && (await loadHtmx())) htmx().trigger("#live", "refresh");
}

onHtmx("beforeRequest", ({ elt }) => {
  if (elt.id === "live") stale = false; // Whatever changes from now on asks for another look.
});
onAnswer((answer, { elt }) => {
  if (elt.id !== "live") return;
  if (!answer || answer.refusal) stale = true;
  else if (!$("#recent .recent")) $("#new-game").open = true;
  showRecent(outbox);
  if (!stale) followList();
});

wireTableForm($(".table-form"));
wireNewGame(outbox);
wirePlayAgain(outbox);
forgetDeleted();
showRecent(outbox);
if (!stale) followList();
addEventListener("pageshow", ({ persisted }) => {
  offerSeries(outbox); // The browser has by now put back what was typed.
  if (!persisted) return;
  stale = true;
  showRecent(outbox);
});
function refresh() {
  stale ||= !!$("#recent .recent");
  updateDates();
  catchUp();
}
setInterval(refresh, REFRESH_INTERVAL);
document.addEventListener("visibilitychange", refresh);
keepTrying(catchUp);
