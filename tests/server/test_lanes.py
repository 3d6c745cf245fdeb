"""Who waits for whom, with requests that end when the test lets them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from a2wsgi import WSGIMiddleware

from marquoir.server import answer
from marquoir.server.gate import LARGE_BYTES, REFUSAL
from marquoir.server.lanes import MOST_FILES_IN_A_QUEUE, Lanes

PARTS = [bytes([number]) * 50_000 for number in range(40)]


def run(play):
    """On a thread of its own, since the browser tests keep a loop running on this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, play()).result()


def request(path, method="GET", size=0):
    headers = [(b"content-length", b"%d" % size)]
    known = {"type": "http", "http_version": "1.1", "query_string": b""}
    return known | {"method": method, "path": path, "headers": headers}


def at(series, sheet, route, method="GET"):
    return request(f"/s/{series}{sheet:021}/{route}", method)


async def series_of(key):
    return ord(key[0])


async def ignore(message):
    pass


def begun_at_once(*requests):
    """The positions of those that get a thread while none has ended, and how many are refused."""

    async def play():
        begun, refused, may_end = [], [], asyncio.Event()

        async def main(scope, receive, send):
            begun.append(scope["position"])
            await may_end.wait()

        async def spare(scope, receive, send):
            refused.append(scope[REFUSAL])

        lanes = Lanes(main, 4, spare, series_of)
        calls = asyncio.gather(
            *(lanes(scope | {"position": n}, None, ignore) for n, scope in enumerate(requests))
        )
        await asyncio.sleep(0)
        at_once = list(begun)
        may_end.set()
        await calls
        assert len(begun) + len(refused) == len(requests)
        return at_once, len(refused)

    return run(play)


def test_large_imports_take_turns_and_a_small_one_passes_them():
    large, small = (request("/import/", "POST", size) for size in (LARGE_BYTES + 1, LARGE_BYTES))
    assert begun_at_once(*[large] * (MOST_FILES_IN_A_QUEUE + 3), small) == ([0, MOST_FILES_IN_A_QUEUE + 3], 3)


def test_a_series_exports_take_turns_and_files_leave_half_the_threads():
    files = [at("a", 1, "series.json"), at("a", 2, "export.csv"), at("b", 1, "export.json")]
    others = [at("c", 1, "series.csv"), at("a", 1, "hands/", "POST"), at("c", 1, "live")]
    assert begun_at_once(*files, *others) == ([0, 2, 4, 5], 0)


def test_two_stuck_tables_leave_a_thread_for_a_third_to_write():
    assert begun_at_once(*(at(series, 1, "hands/", "POST") for series in "aabbac")) == ([0, 2, 5], 0)


def export(environ, start_response):
    refused = REFUSAL in environ["asgi.scope"]
    start_response("503 Unavailable" if refused else "200 OK", [])
    return [b"refused"] if refused else iter(PARTS)


def with_stopped_readers(count):
    """What one more reader gets while these read nothing, and what they get in the end."""

    async def play():
        threads = WSGIMiddleware(export, workers=2)
        lanes, reading = Lanes(threads, 2, threads, series_of), asyncio.Event()

        async def download(slow):
            body = bytearray()

            async def send(message):
                body.extend(message.get("body", b""))
                if slow:
                    await reading.wait()

            await lanes(at("a", 1, "series.json"), None, send)
            return bytes(body)

        stopped = asyncio.gather(*(download(slow=True) for _ in range(count)))
        await asyncio.sleep(0)
        last = await download(slow=False)
        reading.set()
        return last, set(await stopped)

    return run(play)


def test_readers_that_have_stopped_hold_no_thread_and_get_it_all_later():
    assert with_stopped_readers(5) == (b"".join(PARTS), {b"".join(PARTS)})


def test_what_waits_for_readers_is_bounded(monkeypatch):
    monkeypatch.setattr(answer, "MOST_BYTES", 5_000_000)
    assert with_stopped_readers(2) == (b"refused", {b"".join(PARTS)})
    assert with_stopped_readers(1)[0] == b"".join(PARTS)
