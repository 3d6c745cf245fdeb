// While a game is on: the screen stays awake, and the rules know the way back to it.
import { keep } from "./store.js";

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let playing = false;

function holdScreen() {
  if (playing && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => {});
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @type {(game: {winner: number | null, totals: number[]}) => void} */
export function follow({ winner, totals }) {
  playing = !winner;
  holdScreen();
  keep("last", { path: document.body.dataset.path, score: totals.join("–") });
}

document.addEventListener("visibilitychange", holdScreen);
