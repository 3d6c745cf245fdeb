"""A game that starts on the phone is the game that the server will make of the same form."""

import json
from pathlib import Path
from random import Random

from django.utils import timezone

from scoring.common.names import player_id
from scoring.common.refusals import Refusal
from scoring.common.tables import TABLES
from scoring.sheets.display.script_data import script_data
from scoring.sheets.display.sheet import sheet_state
from scoring.sheets.forms.table import NewGameForm
from scoring.sheets.game import Game, PlayedHand, Scored
from tests.support.names import DIFFERENT_PLAYERS, ONE_PLAYER
from tests.support.node import run_node

NAMES = [
    "",
    "",
    " ",
    "\u200f",
    "Anna",
    " anna ",
    "Zoé",
    "Zoe\u0301",
    "Straße",
    "STRASSE",
    "a\tb",
    "a  b",
    "😀" * 40,
]
TARGETS = ["1", "200", "201", "0", "007", " 31 ", "\u200f٢١", "१५", "\U0001d7e1", "-3", "1.5", "1e2", "²", ""]
RULES = {"napola": "on", "re_bello": "on", "missing_suit_zero": "on", "deck": "36", "by_sevens": "on"}
POINTS = ["", "", "0", " 7", "١٠", "11", "21", "200"]


def random_form(random):
    names = {f"player_{seat}": random.choice(NAMES) for seat in range(1, 7)}
    if random.random() < 0.2:
        names[random.choice(list(names))] = "é" * 41
    game = random.choice(["scopa", "scopa", "chkobba", "escoba"])
    # The form sends only the house rules that its game has.
    rules = {**(RULES if game == "scopa" else {}), "win_by_two": "on"}
    points = {f"points_{side}": random.choice(POINTS) for side in range(1, 7) if random.random() < 0.4}
    if random.random() < 0.1:
        points[f"points_{random.randint(1, 6)}"] = random.choice(TARGETS)
    return {
        "game": game,
        **points,
        "table": random.choice(list(TABLES)),
        "target": random.choice(["11", "21", "other"]),
        "other_target": random.choice(TARGETS),
        **names,
        **{rule: on for rule, on in rules.items() if random.random() < 0.3},
    }


def on_the_server(form):
    try:
        asked = NewGameForm(form)
        sheet, so_far = asked.sheet(), asked.score_so_far()
    except Refusal:
        return None
    sheet.revision = 0
    sheet.started_at = now = timezone.now()
    hands = [PlayedHand(1, 1, False, Scored.of(so_far, sheet.rules), (), entered_at=now)] if so_far else []
    return json.loads(json.dumps(sheet_state(Game(sheet, True, hands)) | {"id": "id"}))


def test_the_phone_reads_the_form_as_the_server_does():
    random = Random(10)
    forms = [{}, {"game": "escoba"}, *(random_form(random) for _ in range(1000))]
    given = json.loads(script_data("home")) | {"forms": forms}
    results = run_node(Path(__file__).with_name("ask-start.js"), given)
    for form, result in zip(forms, results, strict=True):
        if expected := on_the_server(form):
            assert not expected.pop("extra") and not expected.pop("doubted")
        assert (None if result["refused"] else result["state"]) == expected, form
    assert 100 < sum(result["refused"] for result in results) < 900


def test_the_phone_knows_a_player_as_the_server_does():
    names = [*NAMES, "ẞ", "ss", "Işık", "işik", "IŞIK", "İ", "i̇", "ΟΔΟΣ", "οδοσ", "ﬁ", "FI", "Ａnna", "Zoe"]
    names += [name for pair in ONE_PLAYER + DIFFERENT_PLAYERS for name in pair]
    read = {name: NewGameForm({"player_1": name}).sheet().players[0] for name in names}
    pairs = [(typed, known) for typed in names for known in read.values() if known]
    expected = [player_id(read[typed]) == player_id(known) for typed, known in pairs]
    assert run_node(Path(__file__).with_name("ask-players.js"), pairs) == expected
