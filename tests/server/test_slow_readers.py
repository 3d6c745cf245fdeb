import asyncio
from concurrent.futures import ThreadPoolExecutor

from a2wsgi import WSGIMiddleware

from marquoir.server.lanes import Lanes

PARTS = [bytes([number]) * 50_000 for number in range(40)]


def export(environ, start_response):
    start_response("200 OK", [])
    return iter(PARTS)


def test_readers_that_have_stopped_hold_no_thread_and_get_it_all_later():
    async def play():
        threads = WSGIMiddleware(export, workers=2)
        lanes, reading = Lanes(threads, 2, threads, None), asyncio.Event()
        scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": "/s/key/series.json"}

        async def download(slow):
            body = bytearray()

            async def send(message):
                body.extend(message.get("body", b""))
                if slow:
                    await reading.wait()

            await lanes(scope | {"query_string": b"", "headers": []}, None, send)
            return body == b"".join(PARTS)

        stopped = asyncio.gather(*(download(slow=True) for _ in range(5)))
        await asyncio.sleep(0)
        try:
            assert await download(slow=False)
        finally:
            reading.set()
        assert all(await stopped)

    # On a thread of its own, since the browser tests keep a loop running on this one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, play()).result()
