// The service worker. Pages come from the network, and from the cache when that fails or is slow. Hashed files come
// from the cache. The server puts SITE in front of this file, so a new release is a new worker with a new cache.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `marquoir-${SITE.release}`;
const TIMEOUT = 800;
/** A cached page cannot give another language, or the earlier hands, so these are worth a longer wait. */
const WORTH_WAITING = /^\?(next|hands)=/;
const LONG_TIMEOUT = 5000;
const RECENT_SHEETS = 12;
const SHEET = new RegExp(SITE.sheet);
const STATIC_FILE = /\/static\/[\w./-]+\.(css|js|svg)(?=")/g;
/** The rules, memos and calculator. A phone keeps those that its other pages link to, so in its own language. */
const TRANSLATED = /^\/\w\w\//;
const LINK_TO_TRANSLATED = /href="(\/\w\w\/[\w/]*)/g;
const MATCH = { ignoreVary: true, ignoreSearch: true };

/** @type {(path: string) => Promise<string>} This release's copy of a page, or "" if it has none. */
const cachedHtml = async (path) => (await caches.match(path, { ...MATCH, cacheName: CACHE }))?.text() ?? "";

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
  // With no signal, the home page is the way to this sheet.
  if (!known && SHEET.test(path)) await refresh(SITE.home);
}

/** Fetch a page and keep it. Throws unless it gets the page, or learns that the sheet is gone.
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

/** Fetch what the cache lacks. It goes by the cache alone, so a run that was stopped is finished by the next. */
async function keepMissing() {
  for (const path of [...(await sheetsIn(CACHE)), ...SITE.pages]) {
    if (!SHEET.test(path) && !(await cachedHtml(path))) await refresh(path);
    if (TRANSLATED.test(path)) continue;
    for (const [, linked] of (await cachedHtml(path)).matchAll(LINK_TO_TRANSLATED)) {
      if (!(await caches.match(linked, { ...MATCH, cacheName: CACHE }))) await refresh(linked);
    }
  }
}

let background = Promise.resolve();

/** One run at a time, which leaves most of a slow link to the game. */
function keepMissingInBackground() {
  background = background.then(keepMissing).catch(() => {});
  return background;
}

/** A new phone first keeps only what a game for two needs. An update fails unless it gets every page, since
 * activating it deletes the last release's copies. */
async function install() {
  if (worker.registration.active) {
    await refreshAll();
    await keepMissing();
  } else {
    const game = new URLSearchParams(location.search).get("game") ?? "scopa";
    await Promise.all([SITE.home, SITE.offline, SITE.gameForTwo[game]].map(refresh));
  }
  await worker.skipWaiting();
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
  event.waitUntil(keeping.then(keepMissingInBackground));
  // A script asks for a page to have it fresh, or to be sure that it is kept.
  if (request.mode !== "navigate") return keeping.then(() => fetched);
  // With no signal, the language switch falls back on the place that it was leading to.
  const next = searchParams.get("next");
  const kept = reading && (await caches.match(next ?? pathname, MATCH));
  if (!kept) return fetched.catch(async () => (await caches.match(SITE.offline, MATCH)) ?? fetched);
  const timeout = WORTH_WAITING.test(search) ? LONG_TIMEOUT : TIMEOUT;
  const answer = await Promise.race([
    fetched.catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, timeout)),
  ]);
  if (answer?.status < 500) return answer;
  return next ? Response.redirect(next) : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(worker.clients.claim()); // Activation misses a page that was still on its way.
  const keeping = isKept(event.data) ? refresh(event.data) : Promise.resolve();
  event.waitUntil(keeping.then(keepMissingInBackground, () => {}));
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
