// What every page does: the reader's choices, and the service worker.
import { $$ } from "../../scoring/js/ui/dom.js";

/** @type {(name: string) => string | undefined} */
export const cookie = (name) => document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1];

/** @type {(name: string, value: string) => void} */
export function setCookie(name, value) {
  const secure = location.protocol === "https:" ? ";secure" : "";
  document.cookie = `${name}=${value};path=/;max-age=31536000;samesite=lax${secure}`;
}

/** Have the service worker fetch a page for offline use. Plain http has no service worker. */
export function keepPage(path = location.pathname) {
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(path));
}

// A page from the offline cache may be older than the reader's choice of suits.
if (cookie("suits")) document.documentElement.dataset.suits = cookie("suits");

// What sticks below the header needs its height, which depends on the sides and their names.
for (const header of $$(".pinned")) {
  new ResizeObserver(() => document.documentElement.style.setProperty("--pinned", `${header.offsetHeight}px`)).observe(header);
}

if (navigator.serviceWorker) {
  if (!navigator.serviceWorker.controller) keepPage();
  addEventListener("load", () => navigator.serviceWorker.register("/sw.js").catch(() => {}));
}
