"""The measures that need no clock."""

from playwright.sync_api import sync_playwright

from tests.browser.phone import CHROMIUM, Phone
from tests.browser.weight import first_load
from tests.support.sheets import Http, Sheet

from .report import report
from .stock import TARGET, in_django, random_entry, seeded, serving


def query_counts():
    """Queries per request"""
    with serving() as server:
        counts = in_django(server, "query_counts")
    for request in counts["1 hand"]:
        each = [sheet[request] for sheet in counts.values()]
        report(
            f"{request}: 1 and 300 hands, 1 and 30 games", str(each)[1:-1], "the same", len(set(each)) == 1
        )


def long_game(client, sides, hands):
    random, sheet = seeded(), Sheet.new(client, table=sides, target=TARGET)
    return sheet.play(*(random_entry(random, sides=sides) for _ in range(hands))).path


def weight():
    """First load on the wire, in French"""
    with serving() as server, Http(server.url) as client, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        played = {f"{sides} sides, 10 hands": long_game(client, sides, 10) for sides in (2, 3, 4, 6)}
        pages = {
            **played,
            "new sheet": Sheet.new(client).path,
            "new sheet for six": Sheet.new(client, table=6).path,
            "viewing link, 10 hands": Sheet(client, played["2 sides, 10 hands"]).viewer().path,
            "rules": "/fr/regles/",
        }

        def weigh(path):
            files = first_load(Phone(browser, server.url, locale="fr-FR"), path)
            size = sum(files.values()) / 1000
            return size, f"{size:.1f} kB in {len(files)} files"

        for name, path in pages.items():
            size, figure = weigh(path)
            report(name, figure, "at most 50 kB", size <= 50)
        for sides in (2, 3, 6):
            report(f"{sides} sides, 20 hands", weigh(long_game(client, sides, 20))[1])
