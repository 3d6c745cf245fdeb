// Reading and forgetting the place that place.js notes. The sheet itself does neither.
import { store } from "../sync/store.js";

/** @import { Place } from "./place.js" */

/** Two tabs may be on two games, so each tab's own place comes before the phone's last one.
 * @type {() => Place | undefined} */
export function lastPlace() {
  try {
    return JSON.parse(sessionStorage["marquoir:place"]);
  } catch {
    return store.load("last");
  }
}

/** @param {string} sheet The address of one that is no more. */
export function forgetPlace(sheet) {
  if (store.load("last")?.path.startsWith(sheet)) store.forget("last");
  if (lastPlace()?.path.startsWith(sheet)) sessionStorage.removeItem("marquoir:place");
}
