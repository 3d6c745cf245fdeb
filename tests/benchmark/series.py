"""What a long series costs its own table, and the others."""

from concurrent.futures import ThreadPoolExecutor
from time import perf_counter, sleep

from tests.support.sheets import Http

from .report import report, report_ratio
from .stock import in_django, random_entry, seeded, serving
from .timing import medians
from .wire import HEADERS, TOKEN, Connection, get, live, post, save

GAMES = 3000
ROUNDS = 120
OTHER_PAGES = {
    "its options": "series/options/",
    "other players": "games/",
    "this year": "series/?period=year",
    "one player": "series/?player=player+a",
    "head to head": "series/?player=player+a&against=player+b",
}


def _own_table(connection, alone, in_series):
    random = seeded()
    times = medians(
        [
            ((size, name), connection, request)
            for size, path in zip(("alone", "long"), pair, strict=True)
            for name, request in {
                "reading the sheet": get(path),
                "its live fragment": live(path),
                "saving a hand": save(path, 4, random_entry(random)),
                "a rematch": post(f"{path}rematch/"),
            }.items()
        ]
        for pair in zip(alone, in_series, strict=True)
    )
    for size, name in times:
        if size == "long":
            report_ratio(name, times["long", name], times["alone", name], 1.3)
    sizes = [sum(connection.exchange(get(path)) for path in paths) / ROUNDS for paths in (in_series, alone)]
    report("the page", f"{sizes[0]:.0f} B, alone {sizes[1]:.0f} B", "within 1%", sizes[0] <= sizes[1] * 1.01)


def _pages(connection, paths):
    keys = ".".join(path.split("/")[2] for path in paths)
    regular = HEADERS.replace(TOKEN, f"{TOKEN}; sheets={keys}")
    pages = {
        "series": get(f"{paths[0]}series/"),
        **{name: get(paths[0] + route) for name, route in OTHER_PAGES.items()},
        "settle": get("/healthz/bare"),
        "bare": get("/healthz/bare"),
        "empty": get("/"),
        "home": get("/", regular),
    }
    times = medians([(name, connection, request) for name, request in pages.items()] for _ in range(30))
    report_ratio("series page, against a bare request", times["series"], times["bare"], 100)
    for name in OTHER_PAGES:
        report_ratio(f"{name}, against the series page", times[name], times["series"], 1)
    report_ratio("home with 12 such series, against empty", times["home"], times["empty"], 3)


def _longest_wait(server, connection, other_table, address, **fields):
    """The slowest write at another table while this post is being served."""
    waits = []
    with Http(server.url) as client, ThreadPoolExecutor(1) as pool:
        heavy = pool.submit(client.post, address, fields)
        while not heavy.done():
            started = perf_counter()
            connection.exchange(post(f"{other_table}settings/", first_dealer=1 + len(waits) % 2))
            waits.append(perf_counter() - started)
            sleep(0.01)
    assert heavy.result().status_code == 303
    return max(waits)


def measure():
    """A series of 3,000 games, against one game"""
    with serving() as server:
        alone = [path for (path,) in in_django(server, "add_series", ROUNDS, 1, 1)]
        (in_series,) = in_django(server, "add_series", 1, GAMES, ROUNDS)
        shelf = [path for (path,) in in_django(server, "add_series", 12, GAMES, 1)]
        connection = Connection(server)
        _own_table(connection, alone, in_series)
        _pages(connection, shelf)
        for name, address, fields in [
            ("replacing its link", f"{shelf[0]}links/", {"link": "scoring"}),
            ("deleting it", f"{shelf[1]}delete/", {"series": "on"}),
        ]:
            wait = _longest_wait(server, connection, alone[0], address, **fields)
            report(f"{name} holds another table", f"{wait * 1000:.0f} ms", "under 500 ms", wait < 0.5)
