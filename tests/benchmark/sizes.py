"""The measures that need no clock."""

from playwright.sync_api import sync_playwright

from tests.browser.phone import CHROMIUM, Phone
from tests.browser.weight import GAMES, first_load, ten_hands
from tests.support.sheets import Http, Sheet

from .report import report
from .stock import TARGET, in_django, random_entry, seeded, serving

LOCALES = ("fr-FR", "en-GB", "it-IT", "es-ES")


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
    """First load on the wire"""
    with serving() as server, Http(server.url) as client, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)

        def weigh(path, locale="fr-FR"):
            phone = Phone(browser, server.url, locale=locale)
            size = sum(first_load(phone, path).values()) / 1000
            phone.context.close()
            return size

        for name, rules in GAMES.items():
            sheets = [ten_hands(client, table, rules) for table in ("2", "2v2", "3", "6")]
            sizes = [weigh(sheet.path, locale) for sheet in sheets for locale in LOCALES]
            figure = f"{min(sizes):.1f} to {max(sizes):.1f} kB"
            report(f"10 hands, {name}", figure, "at most 55 kB", max(sizes) <= 55)
        report("20 hands, six sides", f"{weigh(long_game(client, 6, 20)):.1f} kB")
        report(
            "viewing link, 10 hands", f"{weigh(Sheet(client, long_game(client, 2, 10)).viewer().path):.1f} kB"
        )
        report("rules", f"{weigh('/fr/regles/'):.1f} kB")
