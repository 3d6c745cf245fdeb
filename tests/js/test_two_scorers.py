"""Several phones, each with the real core, note one true game through the real routes over a bad signal.

The routes run in this process, so that their clock can be the game's. SIMULATIONS sets the runs.
"""

import json
import os
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from scoring.engine import Entry, HouseRules, score
from scoring.models import Hand
from scoring.sheets.display.script_data import browser_scheme
from tests.support.node import talking_to
from tests.support.seeds import ALL_SEEDS, share
from tests.support.sheets import Sheet, told

RUNS = int(os.environ.get("SIMULATIONS", share(120)))
BATCHES = max(2, RUNS // 60)
START = datetime(2030, 1, 1, tzinfo=UTC)


def true_game(seed):
    """Few winners to choose from, so that different hands often look the same."""
    random, sides = Random(seed), 2 + seed % 5 // 4
    hands, scopas, now = [], [], 0
    for number in range(1, random.randint(2, 4) + 1):
        now += 100
        for _ in range(random.choice([0, 1, 1, 2, 3])):
            now += random.randint(20, 150)
            scopas.append({"hand": number, "side": random.randint(1, sides), "at": now})
        now += random.randint(150, 300)
        picks = {"cards": "1", "denari": "1", "settebello": random.choice("112"), "primiera": "2"}
        counted = {**picks, "cards_1": random.choice(["21", "28"])}
        hands.append(
            {
                "ends": now,
                "together": random.random() < 0.6,
                "entries": [random.choice([picks, counted]) for _ in range(3)],
                "mistaken": {**picks, "primiera": "1"},
            }
        )
    if seed % 3 == 0:
        # A misdeal: the phones save it, and the first then removes it.
        hands.append({**hands[-1], "ends": now + 300, "void": True})
    phones, by_number = 2 + seed % 2, random.random() < 0.5
    return {
        "seed": seed,
        "sides": sides,
        "phones": phones,
        "byNumber": by_number,
        "hands": hands,
        "scopas": scopas,
    }


def true_points(game):
    for number, hand in enumerate(game["hands"], 1):
        if "void" in hand:
            continue
        scopas = Counter(f"scopas_{each['side']}" for each in game["scopas"] if each["hand"] == number)
        fields = {name: int(value) for name, value in hand["entries"][0].items()}
        yield list(score(Entry.from_fields({**fields, **scopas}, game["sides"]), HouseRules()).points)


def with_truth(answer, sheet, game):
    """Which true hand stands under each serial, which the players can tell."""
    rows = Hand.objects.filter(sheet__scoring_key=sheet.key).values_list("serial", "entered_at")
    ends = [START + timedelta(seconds=hand["ends"]) for hand in game["hands"]]
    return {**told(answer), "truth": {serial: sum(end < at for end in ends) for serial, at in rows}}


@pytest.mark.django_db
@pytest.mark.parametrize("batch", range(BATCHES))
def test_the_sheet_ends_equal_to_the_true_game(batch, monkeypatch, settings):
    settings.SHEETS_PER_HOUR = 0
    clock, asked, wrong = [START], Counter(), {}
    monkeypatch.setattr(timezone, "now", lambda: clock[0])
    with talking_to(Path(__file__).with_name("table-of-phones.js")) as tell:
        for seed in range(batch, RUNS, BATCHES):
            game = true_game(seed)
            sheet = Sheet.new(Client(headers={"Accept-Language": "en"}), table=game["sides"], target=200)
            said = tell(
                {**game, "scheme": browser_scheme(), "first": with_truth(sheet.ask("live"), sheet, game)}
            )
            while "route" in said:
                clock[0] = START + timedelta(seconds=said["now"])
                said = tell(with_truth(sheet.ask(said["route"], **said.get("values", {})), sheet, game))
            asked.update(said.get("asked", []))
            ending = said.get("error"), sheet.points(), sum(sheet.export()["open_scopas"])
            if ending != (None, list(true_points(game)), 0):
                wrong[seed] = json.dumps([ending, list(true_points(game))])
    assert wrong == {}
    assert not ALL_SEEDS or asked.keys() == {
        "keep",
        "replace",
        "next",
        "before",
        "open",
        "saved",
        "removed",
        "in flight",
    }
