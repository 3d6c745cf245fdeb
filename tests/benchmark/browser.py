"""What a phone downloads, and how long it waits on a poor signal."""

import asyncio
import threading
import time
from contextlib import contextmanager, suppress
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.phone import CHROMIUM, Phone
from tests.browser.weight import GAMES, first_load, ten_hands
from tests.support.sheets import Http

from .report import report
from .stock import serving

LOCALES = ("fr-FR", "en-GB", "it-IT", "es-ES")
BYTES_A_SECOND = 400_000 / 8
ROUND_TRIP = 0.4
# The script has run, and the main button takes taps.
NOTE_WHEN_USABLE = """new MutationObserver(() => {
  if (document.body?.classList.contains("ready")) window.usable ??= performance.now();
}).observe(document, { subtree: true, attributes: true })"""
WHEN_READY_OFFLINE = """async (pages) => {
  const kept = (path) => caches.match(path, { ignoreVary: true });
  async function isWhole(path) {
    const html = await (await kept(path))?.text();
    if (!html) return false;
    const files = html.match(/\\/static\\/[\\w./-]+\\.(css|js)(?=")/g);
    return (await Promise.all(files.map(kept))).every(Boolean);
  }
  while (performance.now() < 60_000) {
    const isActive = (await navigator.serviceWorker.getRegistration())?.active?.state === "activated";
    if (isActive && (await Promise.all(pages.map(isWhole))).every(Boolean)) return performance.now();
    await new Promise((done) => setTimeout(done, 100));
  }
  return Infinity;
}"""


@contextmanager
def _browsing():
    with serving() as server, Http(server.url) as client, sync_playwright() as playwright:
        yield server, client, playwright.chromium.launch(executable_path=CHROMIUM)


def weight(quick):
    """a 10-hand sheet's first load, for six sides, in its heaviest language"""
    with _browsing() as (server, client, browser):
        for game in list(GAMES)[: 1 if quick else None]:
            sheet, sizes = ten_hands(client, "6", GAMES[game]), {}
            for locale in LOCALES[: 1 if quick else None]:
                phone = Phone(browser, server.url, locale=locale)
                sizes[locale] = sum(first_load(phone, sheet.path).values()) / 1000
                phone.context.close()
            report(f"first load, {game}", max(sizes.values()), 60, " kB", f"({max(sizes, key=sizes.get)})")


class SlowLink:
    """A proxy on loopback, since Chromium's own throttling misses what the service worker fetches."""

    def __init__(self, port):
        self._port, self._loop, self._free_at = port, asyncio.new_event_loop(), {"up": 0.0, "down": 0.0}
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        starting = asyncio.start_server(self._connect, "127.0.0.1", 0)
        proxy = asyncio.run_coroutine_threadsafe(starting, self._loop).result()
        self.url = f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"

    async def _connect(self, reader, writer):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
        await asyncio.gather(self._carry(reader, to_server, "up"), self._carry(from_server, writer, "down"))

    async def _carry(self, reader, writer, way):
        def deliver(packet):
            if not writer.is_closing():
                writer.write(packet)

        with suppress(ConnectionError):
            while packet := await reader.read(1460):
                sent = max(self._free_at[way], self._loop.time()) + len(packet) / BYTES_A_SECOND
                self._free_at[way] = sent
                self._loop.call_at(sent + ROUND_TRIP / 2, deliver, packet)
                await asyncio.sleep(sent - self._loop.time())
        await asyncio.sleep(ROUND_TRIP)
        writer.close()

    def wait_until_idle(self):
        while self._loop.time() < max(self._free_at.values()) + 2:
            time.sleep(0.1)


def _seconds_to_use(phone, path):
    phone.page.goto(path, wait_until="commit")
    phone.until("window.usable")
    return phone.page.evaluate("window.usable") / 1000


def slow_link(quick):
    """a 10-hand sheet of Escoba in French, at 400 kbit/s with 400 ms of latency"""
    visits, phone, first, offline, again = 1 if quick else 3, None, [], [], []
    with _browsing() as (server, client, browser):
        link, path = SlowLink(server.port), ten_hands(client, "2", GAMES["Escoba"]).path
        for _ in range(visits):
            if phone:
                phone.context.close()
                link.wait_until_idle()
            phone = Phone(browser, link.url, locale="fr-FR", service_workers="allow")
            phone.context.add_init_script(NOTE_WHEN_USABLE)
            first.append(_seconds_to_use(phone, path))
            offline.append(phone.page.evaluate(WHEN_READY_OFFLINE, ["/", "/local/2/escoba/"]) / 1000)
        report("usable, on a first visit", median(first), 2.3, " s")
        report("a new phone is ready to score offline", median(offline), 10, " s")
        for _ in range(visits):
            link.wait_until_idle()
            phone.page.goto("about:blank")
            again.append(_seconds_to_use(phone, path))
        report("usable, on a return", median(again), 0.8, " s")
