"""How long a player waits on a poor signal."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from statistics import median

from playwright.sync_api import sync_playwright

from tests.browser.phone import CHROMIUM, Phone
from tests.support.sheets import Http

from .report import report
from .sizes import long_game
from .stock import serving

BYTES_A_SECOND = 400_000 / 8
ROUND_TRIP = 0.4
VISITS = 3
# The script has run, and the main button takes taps.
NOTE_WHEN_USABLE = """new MutationObserver(() => {
  if (document.body?.classList.contains("ready")) window.usable ??= performance.now();
}).observe(document, { subtree: true, attributes: true })"""


@contextmanager
def slow_link(port):
    """A proxy on loopback, since Chromium's own throttling misses what the service worker fetches."""
    loop = asyncio.new_event_loop()
    free_at = {"up": 0.0, "down": 0.0}

    async def carry(reader, writer, way):
        with suppress(ConnectionError):
            while packet := await reader.read(1460):
                free_at[way] = max(free_at[way], loop.time()) + len(packet) / BYTES_A_SECOND
                loop.call_at(
                    free_at[way] + ROUND_TRIP / 2,
                    lambda data=packet: writer.is_closing() or writer.write(data),
                )
                await asyncio.sleep(free_at[way] - loop.time())
        await asyncio.sleep(ROUND_TRIP)
        writer.close()

    async def connect(reader, writer):
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(carry(reader, server_writer, "up"), carry(server_reader, writer, "down"))

    proxy = loop.run_until_complete(asyncio.start_server(connect, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    yield f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    loop.call_soon_threadsafe(proxy.close)


def seconds_to_use(phone, path):
    phone.page.goto(path, wait_until="commit")
    phone.until("window.usable")
    return phone.page.evaluate("window.usable") / 1000


def measure():
    """Until a 10-hand sheet can be used, at 400 kbit/s with 400 ms of latency"""
    first, offline, again = [], [], []
    with (
        serving() as server,
        Http(server.url) as client,
        slow_link(server.port) as url,
        sync_playwright() as tool,
    ):
        browser, path = tool.chromium.launch(executable_path=CHROMIUM), long_game(client, 2, 10)
        for _ in range(VISITS):
            phone = Phone(browser, url, locale="fr-FR", service_workers="allow")
            phone.context.add_init_script(NOTE_WHEN_USABLE)
            first.append(seconds_to_use(phone, path))
            offline.append(phone.page.evaluate("navigator.serviceWorker.ready.then(() => performance.now())"))
            phone.page.goto("about:blank")
            phone.page.wait_for_timeout(2000)
            again.append(seconds_to_use(phone, path))
            phone.context.close()
    for name, times, most in (("first visit", first, 2.2), ("return visit", again, 1)):
        report(name, f"{median(times):.2f} s", f"at most {most} s", median(times) <= most)
    report("a new phone is ready to work offline", f"{median(offline) / 1000:.1f} s")
