// The service worker. Pages come from the network first, and from here when it fails or is slow; hashed files from
// here. The server puts SITE in front of this file, so a new release is a new worker with a new cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `marquoir-${SITE.release}`;
const PATIENCE = 800;
/** A copy cannot give another language, or the earlier hands, so these are worth a longer wait. */
const WORTH_WAITING = /^\?(next|hands)=/;
const LONG_PATIENCE = 5000;
const RECENT_SHEETS = 12;
const SHEET = new RegExp(SITE.sheet);
const STATIC_FILE = /\/static\/[\w./-]+\.(css|js|svg)(?=")/g;
/** The rules, memos and calculator. A phone keeps those that its other pages link to, so in its own language. */
const TRANSLATED = /^\/\w\w\//;
const LINK_TO_TRANSLATED = /href="(\/\w\w\/[\w/]*)/g;
const MATCH = { ignoreVary: true, ignoreSearch: true };

/** @type {(path: string) => boolean} Never streams, share pages or exports. */
const isKept = (path) => SITE.pages.includes(path) || SHEET.test(path) || TRANSLATED.test(path);

/** @type {(name: string) => Promise<string[]>} Those in a cache, oldest first. */
async function sheetsIn(name) {
  const requests = await (await caches.open(name)).keys();
  return requests.map(({ url }) => new URL(url).pathname).filter((path) => SHEET.test(path));
}

/**
 * Keep a page, with the stylesheets and scripts that it names.
 * @param {string} path
 * @param {Response} response The network's answer for it.
 */
async function keepPage(path, response) {
  const cache = await caches.open(CACHE);
  // A proxy's 404 says nothing of the sheet.
  if (response.headers.get("Marquoir-Error") === "no-sheet") await cache.delete(path, MATCH);
  if (response.status !== 200 || response.redirected) return;
  const html = await response.text();
  const files = html.match(STATIC_FILE) ?? [];
  await Promise.all(files.map(async (file) => (await cache.match(file, MATCH)) ?? cache.add(file)));
  const known = await cache.match(path, MATCH);
  // The mark tells the page's script that it must catch up.
  await cache.put(path, new Response(html.replace("<html", "<html data-copy"), response));
  for (const old of (await sheetsIn(CACHE)).slice(0, -RECENT_SHEETS)) await cache.delete(old, MATCH);
  for (const [, linked] of TRANSLATED.test(path) ? [] : html.matchAll(LINK_TO_TRANSLATED)) {
    if (!(await cache.match(linked, MATCH))) await refresh(linked);
  }
  // With no signal, the home page is the way to this sheet.
  if (!known && SHEET.test(path)) await refresh(SITE.home);
}

/** It fails unless it gets the page, or learns that the sheet is gone. A new release that cannot fetch every page is
 * then not installed, and the old one keeps its copies.
 * @param {string} path */
async function refresh(path) {
  const response = await fetch(path, { headers: { "Marquoir-Refresh": "1" } });
  const isGone = response.headers.get("Marquoir-Error") === "no-sheet";
  if (!isGone && (response.status !== 200 || response.redirected)) throw new Error(`${response.status}`);
  await keepPage(path, response);
}

/** Fetch the sheets that this release or the last has kept, and the pages that every phone keeps. */
async function refreshAll() {
  const sheets = await Promise.all((await caches.keys()).map(sheetsIn));
  for (const path of new Set([SITE.home, ...sheets.flat(), ...SITE.pages])) await refresh(path);
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

/** A redirect to the page at that address, or to the nearest one above an address that takes only posts.
 * @type {(path: string) => Promise<Response>} */
async function nearestPage(path) {
  const { status } = await fetch(path, { method: "HEAD" });
  const above = path.replace(/[^/]+\/?$/, "");
  return status === 405 && above !== path ? nearestPage(above) : Response.redirect(path, 303);
}

/** Back to a page that answered a post asks only the browser's cache, which lacks it. It must not be posted again,
 * so it is redirected. The request that follows still names only the cache.
 * @type {(request: Request, path: string) => Promise<Response>} */
function fromNetwork(request, path) {
  if (request.cache !== "only-if-cached") return fetch(request);
  return request.method === "GET" ? fetch(request, { cache: "default" }) : nearestPage(path);
}

/** @type {(event: FetchEvent, url: URL) => Promise<Response>} */
async function page(event, { pathname, search, searchParams }) {
  const { request } = event;
  const fetched = fromNetwork(request, pathname);
  const reading = request.method === "GET";
  const keeping = fetched
    .then((response) => {
      // Chats add their own query to a sheet's link.
      if (reading && isKept(pathname) && (!search || SHEET.test(pathname)))
        return keepPage(pathname, response.clone());
      if (/^\/language\/|\/(links|delete)\/$/.test(pathname)) return refreshAll();
    })
    .catch(() => {});
  event.waitUntil(keeping);
  // A script asks for a page to have it fresh, or to be sure that it is kept.
  if (request.mode !== "navigate") return keeping.then(() => fetched);
  // With no signal, the language switch falls back on the place that it was leading to.
  const next = searchParams.get("next");
  const kept = reading && (await caches.match(next ?? pathname, MATCH));
  if (!kept) return fetched.catch(async () => (await caches.match(SITE.offline, MATCH)) ?? fetched);
  const patience = WORTH_WAITING.test(search) ? LONG_PATIENCE : PATIENCE;
  const answer = await Promise.race([
    fetched.catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, patience)),
  ]);
  if (answer?.status < 500) return answer;
  return next ? Response.redirect(next) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(refreshAll().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (isKept(event.data)) event.waitUntil(refresh(event.data).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (/^\/static\/.*\.[0-9a-f]{12}\./.test(url.pathname)) {
    event.respondWith(caches.match(request, MATCH).then((kept) => kept ?? fetch(request)));
  } else if (isKept(url.pathname) || (request.mode === "navigate" && !/\.(json|csv)$/.test(url.pathname))) {
    event.respondWith(page(event, url));
  }
});
