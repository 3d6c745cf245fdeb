"""Many phones at once, each asking for what its page asks for."""

import asyncio
import gzip
import re
from dataclasses import dataclass, field
from itertools import count, takewhile
from math import inf
from random import Random
from time import perf_counter

from .stock import random_entry
from .wire import FOR_A_PAGE, connect, fetch, get, number_in, write

PHONES = 4
PATIENCE = 5
"""The seconds that the last writes get to reach the other phones."""


@dataclass
class Table:
    path: str
    hands: int
    tapped: bool = False
    """Whether the hand in play has its scopa, as half of them do."""
    shown: list = field(default_factory=lambda: [[] for _ in range(PHONES - 1)])
    """For each phone but the scorer's: the revisions that it got, and when."""


class Room:
    def __init__(self, server):
        self.server, self.random = server, Random(2026)
        entries = (random_entry(self.random) for _ in range(200))
        self.entries = [entry for entry in entries if entry["cards_1"] >= 2]  # Side 1 may get a scopa.
        self.tables, self.errors, self._tasks = [], [], []

    def _start(self, work):
        async def noting_errors():
            try:
                await work
            except (OSError, EOFError) as error:
                self.errors.append(repr(error))

        self._tasks.append(task := asyncio.create_task(noting_errors()))
        return task

    async def _revision(self, request):
        head, _body = await fetch(self.server, request)
        return number_in(head, "Marquoir-Revision")

    async def _listen(self, path, shown, listening):
        """The scorer's phone has no `shown`: it gets the fragment in the answer to its write."""
        latest = None
        try:
            async with connect(self.server) as stream:
                await stream.begin(get(f"{path}events?only=sheet"))
                async for chunk in stream.chunks():
                    for revision in map(int, re.findall(rb"data: (\d+)", chunk)):
                        if latest is None:
                            latest = revision
                            listening.set()
                        elif revision > latest and shown is not None:
                            latest = await self._revision(get(f"{path}live"))
                            shown.append((latest, perf_counter()))
        finally:
            listening.set()
        raise ConnectionError("a stream ended")

    async def seat(self, paths, hands):
        for path in paths[:20]:  # A worker compiles each template the first time that it needs it.
            await fetch(self.server, get(path, FOR_A_PAGE))
            await fetch(self.server, get(f"{path}live"))
        for path in paths:
            self.tables.append(table := Table(path, hands))
            listening = [asyncio.Event() for _ in range(PHONES)]
            for shown, event in zip([None, *table.shown], listening, strict=True):
                self._start(self._listen(path, shown, event))
            for event in listening:
                await asyncio.wait_for(event.wait(), 30)

    def poll(self, address, every):
        """As a contest's page does: it says what it shows, and skips its turn while it awaits an answer."""

        async def ask():
            shown = ""
            await asyncio.sleep(self.random.uniform(0, every))
            while True:
                asked = perf_counter()
                head, body = await fetch(self.server, get(f"{address}shown={shown}"))
                if body:
                    html = gzip.decompress(body) if "content-encoding: gzip" in head.lower() else body
                    shown = re.search(rb'shown(?:=|" value=")(\w+)', html)[1].decode()
                await asyncio.sleep((asked - perf_counter()) % every)

        self._start(ask())

    async def _score(self, table, moments, written):
        for moment in moments:
            await asyncio.sleep(moment - perf_counter())
            is_hand = table.tapped or self.random.random() < 0.5
            entry, sent = self.random.choice(self.entries) if is_hand else None, perf_counter()
            revision = await self._revision(write(table.path, table.hands + 1, entry, table.tapped))
            table.hands, table.tapped = table.hands + is_hand, not is_hand
            written.extend((shown, revision, sent) for shown in table.shown)

    async def play(self, tables, every, seconds):
        """Returns the p95, in milliseconds, from sending a write to another phone's having its fragment."""
        written, scoring, start = [], [], perf_counter()
        for table in tables:
            turns = count(start + self.random.uniform(0, every), every)
            moments = list(takewhile(lambda moment: moment < start + seconds, turns))
            scoring.append(self._start(self._score(table, moments, written)))
        await asyncio.gather(*scoring)
        give_up = perf_counter() + PATIENCE
        while inf in (delays := sorted(_delay(*each) for each in written)) and perf_counter() < give_up:
            await asyncio.sleep(0.5)
        self.errors += ["a write never reached a phone"] * delays.count(inf)
        return 1000 * delays[len(delays) * 95 // 100] if delays else inf

    async def leave(self):
        for task in self._tasks:
            task.cancel()
        for outcome in await asyncio.gather(*self._tasks, return_exceptions=True):
            if isinstance(outcome, Exception):
                raise outcome


def _delay(shown, revision, sent):
    return next((when - sent for got, when in shown if got >= revision), inf)
