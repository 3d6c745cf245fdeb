"""A cache stays within its bytes, counting what its keys keep alive."""

import gc
import json
import tracemalloc

import pytest

from scoring.caches import MB, remembered, weight
from scoring.display.history import HandRow
from scoring.engine import Entry, HouseRules
from scoring.game import Earlier, PlayedHand, Scored
from scoring.series.standings import Standings
from tests.benchmark.stock import random_entry, seeded


def held_by(make):
    """What it returns, and the bytes that it has left allocated."""
    tracemalloc.start()
    try:
        made = make()
        gc.collect()
        return made, tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("key", "result"), [(50_000, 1), (1, 50_000)])
def test_neither_keys_nor_results_outgrow_it(key, result):
    cached = remembered(MB)(lambda parts: [parts[0][:9] * result])
    for turns in (15, 110, 200):
        _, held = held_by(lambda turns=turns: all(cached((f"{turns}{n}" * key,)) for n in range(turns)))
        assert held <= MB
    assert cached(("again",)) is cached(("again",))


@pytest.mark.parametrize("sides", [2, 3, 4, 6])
def test_a_row_weighs_as_much_as_the_hand_that_it_keeps_alive(sides):
    fields, rules = random_entry(seeded(), sides=sides), HouseRules()

    def row():
        now = Scored.of(Entry.from_fields(fields, sides), rules)
        hand = PlayedHand(1, 1, False, now, Earlier(json.dumps([fields] * 20), sides, rules))
        return HandRow("", ("Anna",) * sides, hand, 1, None)

    row()
    rows, held = held_by(lambda: [row() for _ in range(20)])
    assert held <= weight(rows) <= 2 * held


def test_standings_weigh_as_much_as_their_players():
    text = json.dumps({f"{number:🂡>40}": [900, 800, 700, 600] for number in range(200)})
    (standings, _), held = held_by(lambda: (made := Standings(text), made.players))
    assert held <= weight(standings)
