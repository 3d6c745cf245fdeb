import asyncio
from concurrent.futures import ThreadPoolExecutor

from marquoir.server.gate import LARGE_BYTES, large_ones_in_turn


def test_large_imports_take_turns_and_a_small_one_passes_them():
    async def play():
        begun, may_end = [], asyncio.Event()

        async def app(scope, receive, send):
            begun.append(scope["name"])
            await may_end.wait()

        in_turn = large_ones_in_turn(app)
        sizes = {"first": LARGE_BYTES + 1, "second": LARGE_BYTES + 1, "small": LARGE_BYTES}
        scopes = [
            {"name": name, "headers": [(b"content-length", b"%d" % size)]} for name, size in sizes.items()
        ]
        calls = asyncio.gather(*(in_turn(scope, None, None) for scope in scopes))
        await asyncio.sleep(0)
        assert begun == ["first", "small"]
        may_end.set()
        await calls
        assert begun == ["first", "small", "second"]

    # On a thread of its own, since the browser tests keep a loop running on this one.
    with ThreadPoolExecutor(1) as pool:
        pool.submit(asyncio.run, play()).result()
