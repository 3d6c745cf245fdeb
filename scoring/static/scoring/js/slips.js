// Taps that would do harm: the second half of a double tap, and a link followed with no signal.
import "../../marquoir/js/site.js";
import { $, on, write } from "./ui/dom.js";
import { path } from "./live.js";
import { request } from "./request.js";
import { say } from "./words.js";

export const DOUBLE_TAP = 350;
const THUMB = 24;
const CHANGES_THE_SCREEN = "[form=act], .warning button, .outcome button, .unsent button";
const KEPT_OFFLINE = /^\/(s\/[\w-]+\/|[a-z]{2}\/.*)?$/;

/** @type {MouseEvent | undefined} */
let last;

// Once the first half has changed the screen, the second lands on whatever has come under the thumb.
addEventListener(
  "click",
  (event) => {
    if (event.timeStamp - last?.timeStamp < DOUBLE_TAP && Math.hypot(event.x - last.x, event.y - last.y) < THUMB) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = event.detail && event.target.closest(CHANGES_THE_SCREEN) ? event : undefined;
    }
  },
  true,
);

// The browser's error page would take the place of the sheet, and on plain http there is no way back.
on("click", ".behind a[href]", async (link, event) => {
  if (navigator.serviceWorker?.controller && KEPT_OFFLINE.test(link.pathname)) return;
  event.preventDefault();
  if (await request("GET", `${path}live`)) location.assign(link.href);
  else write($("#flash"), say("needs-signal"));
});
