"""A contest's hall, and a crowd of separate tables, on two workers."""

import asyncio
import re
import resource

from tests.support.contests import Contest
from tests.support.sheets import Http

from .phones import Room
from .report import report
from .stock import HANDS, TARGET, serving, stock

CROWD_BAR = 250


def _report(what, room, p95, bar):
    report(f"{what}: errors", len(room.errors), 0, beside=", ".join(sorted(set(room.errors))))
    report(f"{what}: p95 to a table's phones", p95, bar, " ms")
    room.errors.clear()


def hall(quick):
    """64 tables in round 12, each writing every 10 s, with the desk, the wall and 300 viewers"""
    tables, rounds, viewers, seconds = (4, 2, 5, 10) if quick else (64, 12, 300, 20)

    async def evening(server, desk, viewing, paths):
        room, half = Room(server), tables // 2
        await room.seat(paths, hands=0)
        room.poll(f"{desk}?", 1)
        room.poll(f"{viewing}board/?", 1)
        for number in range(viewers):
            room.poll(f"{viewing}?find={'' if number % 5 else f'pair+{1 + number % tables}'}&", 5)
        _report("all playing", room, await room.play(room.tables, 10, seconds), 500)
        await asyncio.to_thread(stock, server, "results", half)
        for path in paths[:half] * 4:
            room.poll(f"{path}contest/live?", 5)
        _report("half finished", room, await room.play(room.tables[half:], 10, seconds), 500)
        await room.leave()

    with serving(workers=2) as server, Http(server.url) as client:
        contest = Contest.new(client, 2 * tables, format="rounds", rounds=rounds, target=TARGET).start()
        for number in range(2, rounds + 1):
            stock(server, "results", tables)
            contest.start(number)
        cards = re.findall(r'data-table="\d+" href="[^"]*(/t/[^"]+)"', contest.get("tables/").text)
        paths = [client.get(card).headers["Location"] for card in cards]
        assert len(paths) == tables
        asyncio.run(evening(server, contest.path, contest.viewer().path, paths))


def crowd(quick):
    """500 tables, each writing once a minute; then more, until they miss the bar"""
    first, *steps = (30, 60) if quick else (500, 1000, 1500, 2000, 3000, 4000)
    seconds, step_seconds = (6, 4) if quick else (30, 10)
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))

    async def evening(server):
        room = Room(server)

        async def play(tables, seconds):
            paths = await asyncio.to_thread(stock, server, "sheets", tables - len(room.tables))
            await room.seat(paths, HANDS)
            return await room.play(room.tables, 60, seconds)

        tables, p95 = first, await play(first, seconds)
        holds = p95 <= CROWD_BAR and not room.errors
        _report(f"{first} tables", room, p95, CROWD_BAR)
        while holds and steps:
            p95 = await play(tables := steps.pop(0), step_seconds)
            holds = p95 <= CROWD_BAR and not room.errors
            print(
                f"  {tables} tables: p95 {p95:.0f} ms, {len(room.errors)} errors",
                *set(room.errors),
                flush=True,
            )
        print(f"  {'not saturated' if holds else 'saturated'} at {tables} tables", flush=True)
        await room.leave()

    with serving(workers=2, MARQUOIR_MAX_STREAMS=16_000) as server:
        asyncio.run(evening(server))
