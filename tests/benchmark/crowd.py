"""Many tables at once. Each phone holds a stream, and fetches its fragment when it hears of a change."""

import asyncio
import re
import resource
from collections import Counter
from statistics import quantiles
from time import perf_counter

from scoring.live.watcher import INTERVAL
from tests.support.sheets import Http, Sheet

from . import wire
from .report import report
from .stock import random_entry, seeded, serving, stock

TABLES, PHONES, SAVES_A_SECOND, SECONDS, HANDS = 1000, 4, 20, 60, 10


class Crowd:
    def __init__(self, server, paths):
        self.server, self.paths = server, paths
        self.saves = Counter()
        self.sent_at = {}
        self.delays, self.errors = [], []
        self.memory = 0

    async def connect(self, request):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
        writer.write(request)
        return reader, writer

    async def fetch(self, request):
        """On a new connection, as for a phone whose last request was minutes ago."""
        reader, writer = await self.connect(request)
        try:
            head = await reader.readuntil(b"\r\n\r\n")
            await reader.readexactly(wire.body_length(head))
            return head
        finally:
            writer.close()

    async def noting_errors(self, work):
        try:
            await work
        except (OSError, asyncio.IncompleteReadError) as error:
            self.errors.append(error)

    async def phone(self, path, scorer, listening):
        reader, _writer = await self.connect(wire.get(f"{path}events"))
        shown = None
        while event := re.search(rb"data: (\d+)", await reader.readuntil(b"\n\n")):
            revision = int(event[1])
            if shown is None:
                listening.set()
            elif revision > shown and not scorer:  # The scorer has it in the answer to the save.
                head = await self.fetch(wire.live(path))
                if wire.number_in(head, b"marquoir-revision") >= revision:
                    self.delays.append(perf_counter() - self.sent_at[path, revision])
            shown = revision
        raise ConnectionError("the stream ended")

    async def save(self, path, entry):
        self.saves[path] += 1
        self.sent_at[path, 1 + self.saves[path]] = perf_counter()
        await self.fetch(wire.save(path, HANDS + self.saves[path], entry))

    async def play(self):
        tasks, random = [], seeded()
        for path in self.paths:
            await self.fetch(wire.get(path))
            listening = [asyncio.Event() for _ in range(PHONES)]
            for seat, event in enumerate(listening):
                tasks.append(asyncio.create_task(self.noting_errors(self.phone(path, not seat, event))))
            await asyncio.wait_for(asyncio.gather(*(event.wait() for event in listening)), 30)

        entries = [random_entry(random) for _ in range(SAVES_A_SECOND * SECONDS)]
        moments = sorted(random.uniform(0, SECONDS) for _ in entries)
        workers, started = self.server.processes(), perf_counter()
        for index, (moment, entry) in enumerate(zip(moments, entries, strict=True)):
            await asyncio.sleep(started + moment - perf_counter())
            tasks.append(
                asyncio.create_task(self.noting_errors(self.save(self.paths[index % TABLES], entry)))
            )
            if index % SAVES_A_SECOND == 0:
                self.memory = max(self.memory, *(worker.memory_info().rss for worker in workers))
        await asyncio.sleep(2)
        for task in tasks:
            task.cancel()


def measure():
    """1,000 tables of 4 phones, 20 saves a second, 2 workers, 60 s"""
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (2 * TABLES * PHONES, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with serving(workers=2) as server, Http(server.url) as client:
        crowd = Crowd(server, stock(server, TABLES, HANDS))
        asyncio.run(crowd.play())
        lost = sum(HANDS + saves - len(Sheet(client, path).points()) for path, saves in crowd.saves.items())
    saves, bar = crowd.saves.total(), INTERVAL * 1000 + 150
    expected, cuts = saves * (PHONES - 1), [cut * 1000 for cut in quantiles(crowd.delays, n=100)]
    report("errors", f"{len(crowd.errors)}", "none", not crowd.errors)
    report("lost hands", f"{lost} of {saves}", "none", not lost)
    report("fragments delivered", f"{len(crowd.delays)} of {expected}", "all", len(crowd.delays) == expected)
    report("save to other phones' fragment, p50", f"{cuts[49]:.0f} ms")
    report(
        "save to other phones' fragment, p95", f"{cuts[94]:.0f} ms", f"at most {bar:.0f} ms", cuts[94] <= bar
    )
    report("largest worker", f"{crowd.memory / 1e6:.0f} MB", "under 150 MB", crowd.memory < 150e6)
