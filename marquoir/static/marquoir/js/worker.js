// The service worker. Pages come from the network first and from here when it fails; hashed files from here.
// The server puts RELEASE and RULES (their addresses) in front of this file, so a new release is a new worker with a new cache.
/* global RELEASE, RULES */

const CACHE = `marquoir-${RELEASE}`;
const PATIENCE = 3000;
const RECENT_SHEETS = 12;
const SHEET = /^\/s\/[\w-]+\/$/;
// The home page, sheets, and the pages that have a language. Never streams, share pages or exports.
const KEPT = /^\/(s\/[\w-]+\/|[a-z]{2}(-\w+)?\/[^/]+\/)?$/;
const OFFLINE = "/offline/";
const STATIC_FILE = /\/static\/[\w./-]+\.(css|js|svg)(?=")/g;
const MATCH = { ignoreVary: true };

/**
 * Keep the stylesheets and scripts that a page names.
 * @param {Cache} cache
 * @param {Response} response
 */
async function keepFiles(cache, response) {
  const named = (await response.text()).match(STATIC_FILE) ?? [];
  await Promise.all(named.map(async (path) => (await cache.match(path, MATCH)) ?? cache.add(path)));
}

/**
 * @param {string} path
 * @param {Response} response The network's answer for that page.
 */
async function keepPage(path, response) {
  const cache = await caches.open(CACHE);
  if (response.status === 404) await cache.delete(path, MATCH);
  if (response.status !== 200 || response.redirected) return;
  await keepFiles(cache, response.clone());
  const known = await cache.delete(path, MATCH);
  await cache.put(path, response);
  const sheets = (await cache.keys()).filter(({ url }) => SHEET.test(new URL(url).pathname));
  await Promise.all(sheets.slice(0, -RECENT_SHEETS).map((request) => cache.delete(request, MATCH)));
  // With no signal, the home page is the way to this sheet.
  if (!known && SHEET.test(path)) await refresh("/");
}

/** @type {(path: string) => Promise<void>} */
const refresh = async (path) => keepPage(path, await fetch(path, { headers: { "Marquoir-Refresh": "1" } }));

/** Fill the new cache with the page for no signal, the home page, the rules, and whatever the last release had kept. */
async function install() {
  const paths = new Set(["/", ...RULES]);
  await refresh(OFFLINE);
  for (const name of await caches.keys()) {
    for (const { url } of await (await caches.open(name)).keys()) paths.add(new URL(url).pathname);
  }
  for (const path of paths) if (KEPT.test(path)) await refresh(path);
  await self.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/**
 * @param {FetchEvent} event
 * @param {URL} url
 * @returns {Promise<Response>}
 */
async function page(event, url) {
  const fetched = fetch(event.request);
  const reading = event.request.method === "GET";
  // Chats add their own query to a sheet's link.
  if (reading && KEPT.test(url.pathname) && (!url.search || SHEET.test(url.pathname))) {
    event.waitUntil(fetched.then((response) => keepPage(url.pathname, response.clone())).catch(() => {}));
  } else if (url.pathname.startsWith("/language/")) {
    event.waitUntil(fetched.then(() => refresh(OFFLINE)).catch(() => {}));
  }
  // With no signal, the language switch falls back on the place that it was leading to.
  const kept = reading && (await caches.match(url.searchParams.get("next") ?? url.pathname, { ...MATCH, ignoreSearch: true }));
  if (!kept) return fetched.catch(() => caches.match(OFFLINE, MATCH));
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fetched.catch(() => {}), tooLate]);
  if (answer && answer.status < 500) return answer;
  return url.searchParams.has("next") ? Response.redirect(kept.url) : kept;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => {
  if (KEPT.test(event.data)) event.waitUntil(refresh(event.data).catch(() => {}));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (/^\/static\/.*\.[0-9a-f]{12}\./.test(url.pathname)) {
    event.respondWith(caches.match(request, MATCH).then((kept) => kept ?? fetch(request)));
  } else if (SHEET.test(url.pathname) || (request.mode === "navigate" && !url.pathname.includes("/export."))) {
    event.respondWith(page(event, url));
  }
});
