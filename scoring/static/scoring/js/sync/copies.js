// The phone's copies of sheets and pages. The service worker and the Back button bring back a page as it was
// loaded; a sheet's copy holds what changed since, to lay over it.
import { copiesNewestFirst, store } from "./store.js";

/** @import { Answer } from "../core/sending.js" */

const RECENT_SHEETS = 12;

/** @type {(path: string) => Answer | undefined} */
export const copyOf = (path) => store.load(`live:${path}`);

/** @type {(path: string, answer: Answer) => void} */
export function keepCopy(path, { state, html }) {
  store.keep(`live:${path}`, { state, html, at: Date.now() });
  copiesNewestFirst().slice(RECENT_SHEETS).forEach(store.forget);
}

/** Have the service worker fetch a page for offline use. Plain http has no service worker. */
export function keepPage(path = location.pathname) {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(path));
}

/** @param {string} path */
export function forgetCopy(path) {
  store.forget(`live:${path}`);
  keepPage(path); // Its 404 evicts the page.
}
