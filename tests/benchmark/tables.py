"""A room of tables that save all the time, and the screens that follow them."""

import asyncio
import re
from statistics import quantiles
from time import perf_counter

from . import wire
from .crowd import Crowd
from .stock import random_entry, seeded

PHONES, EVERY, SECONDS = 4, 4, 40


class Tables(Crowd):
    """Each phone asks for its stream and its fragment as its page does."""

    def __init__(self, server, paths):
        super().__init__(server, paths)
        self.requests = 0
        self.last_save = {}
        self.screen_delays = {}

    async def events(self, address, listening):
        reader, _writer = await self.connect(wire.get(address))
        await reader.readuntil(b"data: ")
        await reader.readuntil(b"\n\n")
        listening.set()
        while event := re.search(rb"data: (\d+)", await reader.readuntil(b"\n\n")):
            yield int(event[1])

    async def phone(self, path, scorer, listening):
        shown = 0
        async for revision in self.events(f"{path}events?only=sheet", listening):
            if scorer or revision <= shown or path not in self.last_save:
                continue  # The scorer has it in the answer to the save.
            self.requests += 1
            shown = wire.number_in(await self.fetch(wire.live(path)), b"marquoir-revision")
            self.delays.append(perf_counter() - self.last_save[path])

    async def refresh(self, kind, address, shown_until):
        """A screen's delay runs from each save that it has not yet shown. Returns when it asked."""
        asked = perf_counter()
        waiting = [sent for sent in self.sent_at.values() if sent > shown_until]
        await self.fetch(wire.get(address, wire.FROM_A_SCRIPT))
        self.screen_delays.setdefault(kind, []).extend(perf_counter() - sent for sent in waiting)
        return asked

    async def screen(self, kind, events, address, listening):
        shown_until = 0
        async for _revision in self.events(events, listening):
            shown_until = await self.refresh(kind, address, shown_until)

    async def asking(self, kind, address, every, pause):
        shown_until = 0
        while True:
            await asyncio.sleep(pause)
            shown_until = await self.refresh(kind, address, shown_until)
            pause = -(perf_counter() - shown_until) % every

    async def save(self, path, entry):
        self.saves[path] += 1
        self.requests += 1
        self.sent_at[path, self.saves[path]] = self.last_save[path] = perf_counter()
        await self.fetch(wire.save(path, self.saves[path], entry))

    async def play(self, screens=(), asking=()):
        """`screens` are each a kind, the address of a stream, and that of what it refreshes.

        Those `asking` have no stream: each is a kind, an address, and the seconds between two requests.
        """
        tasks, random = [], seeded()

        async def start(work, *arguments):
            tasks.append(
                asyncio.create_task(self.noting_errors(work(*arguments, listening := asyncio.Event())))
            )
            await asyncio.wait_for(listening.wait(), 30)

        for path in self.paths:
            await self.fetch(wire.get(path))
            for seat in range(PHONES):
                await start(self.phone, path, not seat)
        for screen in screens:
            await start(self.screen, *screen)
        for kind, address, every in asking:
            tasks.append(
                asyncio.create_task(
                    self.noting_errors(self.asking(kind, address, every, random.uniform(0, every)))
                )
            )
        first = {path: random.uniform(0, EVERY) for path in self.paths}
        saves = [
            (first[path] + turn, path, random_entry(random, scopas=False))
            for turn in range(0, SECONDS, EVERY)
            for path in sorted(first, key=first.get)
        ]
        started = perf_counter()
        for moment, path, entry in saves:
            await asyncio.sleep(started + moment - perf_counter())
            tasks.append(asyncio.create_task(self.noting_errors(self.save(path, entry))))
        await asyncio.sleep(3)
        for task in tasks:
            task.cancel()
        return self


def p95(seconds):
    return quantiles(seconds, n=100)[94]
