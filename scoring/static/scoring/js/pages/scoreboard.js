// The board for a tablet or TV. It changes in place, since a new page would lose the full screen, and on an iPad
// the wake lock.
import "../ui/supported.js";
import { htmx, onHtmx } from "../sync/htmx.js";
import { Live } from "../sync/live.js";
import { stayAwake } from "../ui/awake.js";
import { $, $$, on } from "../ui/dom.js";
import { fitNames } from "../ui/fit.js";

const WINNER_MS = 8000;
/** Pages turn by the server's clock, and an evening ends by it. */
const TURN_MS = 2500;
const EVENING_MS = 60_000;

/** @type {() => {address: string, game?: string, next?: string, onward?: string, turns?: string}} */
const onShow = () => $("#scoreboard").dataset;
/** @type {() => number[]} */
const scopasOnShow = () => $$(".panel").map((panel) => +panel.dataset.scopas);

const live = new Live(showBoard);
let shown = { game: onShow().game, scopas: scopasOnShow() };
let enlarged = new URLSearchParams(location.search).get("game");

/** @type {string[]} The screens that this one took over from. */
const earlier = [];

/** Show the series' screen, or another game's. Returns whether there is one to go to.
 * @param {string} [next] */
function moveTo(next) {
  if (!next || next === live.path) return false;
  const element = $("#live");
  for (const name of ["hx-get", "data-events"]) {
    element.setAttribute(name, element.getAttribute(name).replace(live.path, next));
  }
  htmx().process(element);
  Object.assign(live, { path: next, gone: "" });
  live.catchUp();
  return true;
}

function moveOn() {
  const { path } = live;
  if (moveTo(onShow().next)) earlier.push(path);
}

function flashNewScopas() {
  const now = { game: onShow().game, scopas: scopasOnShow() };
  for (const [index, panel] of $$(".panel").entries()) {
    panel.classList.toggle("swept", now.game === shown.game && now.scopas[index] > shown.scopas[index]);
  }
  shown = now;
}

/** @param {boolean} swapped */
function showBoard(swapped) {
  if (swapped) {
    history.replaceState(null, "", onShow().address);
    flashNewScopas();
  }
  fitNames();
  if (live.gone && (moveTo(onShow().next) || moveTo(earlier.pop()))) return; // The sheet may have been undone.
  document.body.classList.toggle("stale", live.behind);
  $("#behind").hidden = !live.behind || !!live.gone;
  $("#gone").hidden = !live.gone;
  stayAwake(!live.gone);
  if ("onward" in onShow()) setTimeout(moveOn, WINNER_MS);
}

on("click", "[data-show]", (link, event) => {
  event.preventDefault();
  enlarged = new URLSearchParams(link.search).get("game");
  live.refresh();
});
onHtmx("configRequest", ({ parameters }) => {
  if (enlarged) parameters.game = enlarged;
});
setInterval(() => "turns" in onShow() && live.refresh(), TURN_MS);
setInterval(() => live.refresh(), EVENING_MS);
live.start();
