// The board for a tablet or TV.
import "../ui/supported.js";
import { tapsOf } from "../core/taps.js";
import { LiveSheet } from "../sync/live.js";
import { request } from "../sync/request.js";
import { stayAwake } from "../ui/awake.js";
import { $, $$ } from "../ui/dom.js";

const BOARD = "board/";
const WINNER_MS = 8000;

/** @type {() => {path: string, onward: string}} */
const onShow = () => $("#scoreboard").dataset;

const live = new LiveSheet(onShow().path, JSON.parse(String(document.body.dataset.state)), showBoard, BOARD);
let shownTaps = live.state.taps;
let movingOn = 0;
/** The game that the board has moved on from. */
let gameBefore = "";

/** In place, since a new page would lose the full screen, and on an iPad the wake lock. The stream serves on:
 * it speaks for the whole series. */
function moveOn() {
  movingOn = 0;
  const { path, onward } = onShow();
  if (!onward || live.gone) return;
  gameBefore = path;
  live.path = onward;
  live.state.revision = 0;
  live.refresh();
}

/** The game on show may have been started by mistake, and undone. */
async function moveBack() {
  const board = gameBefore + BOARD;
  gameBefore = "";
  if ((await request("GET", `${board}live`))?.state) location.replace(board);
}

function flashNewScopas() {
  const { taps } = live.state;
  for (const [index, panel] of $$(".panel").entries()) {
    panel.classList.toggle("swept", tapsOf(taps, index + 1).length > tapsOf(shownTaps, index + 1).length);
  }
  shownTaps = taps;
}

/** @param {string} [html] */
function showBoard(html) {
  if (html) {
    $("#scoreboard").outerHTML = html;
    const address = onShow().path + BOARD;
    if (address !== location.pathname) history.replaceState(null, "", address);
    flashNewScopas();
  }
  document.body.classList.toggle("stale", live.behind);
  $("#behind").hidden = !live.behind || !!live.gone;
  $("#gone").hidden = !live.gone;
  stayAwake(!live.gone);
  if (live.gone && gameBefore) moveBack();
  if (onShow().onward && !movingOn) movingOn = window.setTimeout(moveOn, WINNER_MS);
}

live.start();
