from random import Random
from urllib.parse import urlsplit

from scoring.common.tables import TABLES, seats_game
from scoring.engine import HouseRules
from tests.support.deals import Deal
from tests.support.sheets import Http, Sheet

GAMES = {
    "Scopa": HouseRules(),
    "every house rule": HouseRules(napola=True, re_bello=True, missing_suit_zero=True, win_by_two=True),
    "by sevens": HouseRules(napola=True, re_bello=True, by_sevens=True, win_by_two=True),
    "Scopone": HouseRules(game="scopone"),
    "Chkobba": HouseRules(game="chkobba"),
    "Escoba": HouseRules(game="escoba"),
    "the setenta": HouseRules(game="escoba", setenta=True),
}

# A browser fetches these of its own accord, unseen by Playwright.
ASKED_BY_THE_BROWSER = """() => [...document.querySelectorAll("[rel=icon], [rel=manifest]")]
  .map((link) => new URL(link.href).pathname).concat("/sw.js")"""


def ten_hands(client, table, rules):
    table = table if seats_game(table, rules.game) else "4"
    random, sides = Random(table), TABLES[table].sides
    ticked = dict.fromkeys(set(rules.code.split(",")) - {"plain", rules.game}, "on")
    sheet = Sheet.new(client, table=table, target=200, game=rules.game, **ticked)
    return sheet.play(*(Deal.random(random, sides, rules).told(random) for _ in range(10)))


def first_load(phone, path):
    """The size of each body that a phone with an empty cache fetches to show a page, as it is sent."""
    asked = []
    phone.page.on("request", lambda request: asked.append(request))
    phone.open(path).settle()
    urls = [urlsplit(request.url) for request in asked]
    assert len({url.netloc for url in urls}) == 1, "a page called another host"
    paths = {url.path for url in urls if not url.path.endswith("/events")}
    language = phone.page.evaluate("navigator.language")
    # Chromium asks for Brotli over https and from its own machine, and only for gzip over plain http.
    encodings = asked[0].all_headers()["accept-encoding"]
    with Http(f"{urls[0].scheme}://{urls[0].netloc}") as client:
        client.headers.update({"Accept-Encoding": encodings, "Accept-Language": language})
        everything = paths | set(phone.page.evaluate(ASKED_BY_THE_BROWSER))
        return {each: client.get(each).num_bytes_downloaded for each in everything}
