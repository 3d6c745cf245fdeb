// What every page does: the menu, the reader's suits, language and zone, double taps and the service worker.
import "./supported.js";
import { keepPage } from "../sync/copies.js";
import { cookie, csrfToken } from "../sync/store.js";
import { $, $$, isInstalled, on } from "./dom.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { loadExtras } from "./extras.js";

// A page from the offline cache may be older than the reader's choice of suits.
const cardsCookie = $("#choose-cards").dataset.cookie;
if (cookie(cardsCookie)) document.documentElement.dataset.suits = cookie(cardsCookie);
// With no signal, the server cannot set it.
on("click", "[data-signs]", ({ dataset }) => {
  document.cookie = `${cardsCookie}=${dataset.signs};path=/;max-age=31536000`;
});

/** A page that Back or the service worker brings may be older than the choice of language. Those that have a
 * language in their address keep it. */
async function followLanguage() {
  const chosen = cookie("django_language");
  if (!chosen || chosen === document.documentElement.lang || /^\/\w\w\//.test(location.pathname)) return;
  const response = await fetch(location.pathname).catch(() => {});
  if (!response) setTimeout(followLanguage, 3000);
  else if (response.headers.get("Content-Language") === chosen) location.reload();
}
addEventListener("pageshow", followLanguage);

if (isInstalled()) loadExtras();
document.cookie = `zone=${Intl.DateTimeFormat().resolvedOptions().timeZone};path=/;max-age=604800`;

ignoreDoubleTaps();
document.body.classList.add("ready"); // For pages/early.js.

// The page may be older than the cookie, or have outlived it.
on("submit", "form", ({ elements }) => {
  if (elements.csrfmiddlewaretoken) elements.csrfmiddlewaretoken.value = csrfToken();
});

on("click", "html", (_, { target }) => {
  const tapped = target instanceof Element && target.closest(".menu summary");
  if (tapped && !tapped.matches(".menu > *")) return;
  for (const menu of $$(".menu, .menu details"))
    if (!tapped || menu !== tapped.parentElement) menu.open = false;
});
on("keydown", ".menu", (menu, { key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  $("summary", menu).focus();
});

// A new service worker first keeps the game that this page is about. The browser looks for updates by itself.
if (navigator.serviceWorker && !navigator.serviceWorker.controller) {
  const { worker, firstGame } = $("[data-worker]").dataset;
  const game = $("[name=game]:checked")?.value ?? firstGame;
  addEventListener("load", () => navigator.serviceWorker.register(`${worker}?game=${game}`).catch(() => {}));
}
// A worker may take over between a page's loading and its script, and has not seen that page.
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (!arrival?.workerStart) keepPage();
