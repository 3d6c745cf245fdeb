// The board for a tablet or TV.
import "../ui/supported.js";
import { Live } from "../sync/live.js";
import { stayAwake } from "../ui/awake.js";
import { $, $$ } from "../ui/dom.js";

const WINNER_MS = 8000;

/** @type {() => {address: string, onward: string}} */
const onShow = () => $("#scoreboard").dataset;
/** @type {() => number[]} */
const scopasOnShow = () => $$(".panel").map((panel) => +panel.dataset.scopas);

const live = new Live(showBoard);
let shownScopas = scopasOnShow();
let movingOn = 0;
/** The game that the board has moved on from. */
let gameBefore = "";

/** In place, since a new page would lose the full screen, and on an iPad the wake lock. */
function moveOn() {
  movingOn = 0;
  const { onward } = onShow();
  if (!onward || onward === live.path || live.gone) return;
  gameBefore = live.path;
  live.follow(onward);
}

/** The game on show may have been started by mistake, and undone. */
function moveBack() {
  const path = gameBefore;
  gameBefore = "";
  live.follow(path);
}

function flashNewScopas() {
  const scopas = scopasOnShow();
  for (const [index, panel] of $$(".panel").entries()) {
    panel.classList.toggle("swept", scopas[index] > (shownScopas[index] ?? 0));
  }
  shownScopas = scopas;
}

/** @param {boolean} swapped */
function showBoard(swapped) {
  if (swapped) {
    if (onShow().address !== location.pathname) history.replaceState(null, "", onShow().address);
    flashNewScopas();
  }
  if (live.gone && gameBefore) return moveBack();
  document.body.classList.toggle("stale", live.behind);
  $("#behind").hidden = !live.behind || !!live.gone;
  $("#gone").hidden = !live.gone;
  stayAwake(!live.gone);
  if (onShow().onward && !movingOn) movingOn = window.setTimeout(moveOn, WINNER_MS);
}

live.start();
