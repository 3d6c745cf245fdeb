import io
import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import models
from scoring.common.limits import MAX_HANDS, MAX_IMPORT_BYTES
from scoring.common.tables import TABLES
from scoring.engine import Entry, HouseRules
from tests.support.deals import Deal
from tests.support.evenings import random_evening
from tests.support.hands import REFERENCE, WORKED_OUT, sweep
from tests.support.seeds import share
from tests.support.sheets import Sheet, refusal, upload, words


@pytest.fixture
def file(client):
    return Sheet.new(client, player_1="Zoé").play(WORKED_OUT, sweep(2)).get("export.json").content


@settings(max_examples=share(30))
@given(
    random=st.randoms(use_true_random=True),
    table=st.sampled_from(list(TABLES.values())),
    names=st.lists(st.text(max_size=40), min_size=6, max_size=6),
)
def test_export_then_import_gives_a_new_identical_sheet(client, random, table, names):
    sheet = random_evening(client, random, table, names)
    copy = Sheet.imported(client, sheet.get("export.json").content)
    assert copy.key != sheet.key
    assert copy.get("export.json").content == sheet.get("export.json").content


def test_the_export_of_a_full_sheet_is_small_enough_to_import(client):
    random, rules = Random(1), HouseRules(napola=True, re_bello=True)
    deals = [Deal.random(random, 6, rules) for _ in range(MAX_HANDS)]
    hands = [{"entry": Entry.from_piles(deal.piles, deal.scopas).to_fields()} for deal in deals]
    full = Sheet.imported(
        client, Sheet.new(client, table="6", re_bello="on", napola="on").export() | {"hands": hands}
    )
    assert Sheet.imported(client, full.get("export.json").content).export() == full.export()


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: b"\xef\xbb\xbf" + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("\n", "\r").encode(),
        lambda text: json.dumps(json.loads(text), sort_keys=True, indent="\t").encode(),
        lambda text: json.dumps(json.loads(text, parse_int=float)).encode(),
    ],
    ids=[
        "byte-order mark",
        "UTF-16",
        "CRLF",
        "CR",
        "key order",
        "decimals",
    ],
)
def test_a_resaved_file_imports_the_same(client, file, resave):
    assert Sheet.imported(client, resave(file.decode())).get("export.json").content == file


def test_stated_results_are_not_trusted(client, file):
    document = json.loads(file)
    document["winner"], document["hands"][0]["points"], document["sides"][0]["total"] = 1, [9, 9], 99
    assert Sheet.imported(client, document).export() == json.loads(file)


def with_second_hand(**changes):
    return lambda document: document | {"hands": [document["hands"][0], {"entry": REFERENCE, **changes}]}


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda _: b"", "not a Marquoir backup"),
        (lambda _: b"\x89PNG\r\n\x1a\n\x00\xff", "not a Marquoir backup"),
        (lambda _: b"Hand,Points\n1,4\n", "not a Marquoir backup"),
        (lambda _: {"name": "package"}, "not a Marquoir backup"),
        (lambda _: b'{"a":' * 50_000, "not a Marquoir backup"),
        (lambda _: b'{"a":["%s"]}' % (b"x" * 9_000_000), "not a Marquoir backup"),
        (lambda _: b'{"format": 1,\n "target" 11}', "damaged at line 2"),
        (lambda each: json.dumps(each, ensure_ascii=False).encode("cp1252"), "Save it again as UTF-8"),
        (lambda each: json.dumps(each).encode() * 2, "damaged at line 1"),
        (lambda each: json.dumps(each).encode() + b"]}", "damaged at line 1"),
        (lambda each: each | {"started_at": "14/03/2026"}, "“started_at”: “14/03/2026” is not a date"),
        (lambda each: each | {"started_at": "0001-01-01T00:00:00+01:00"}, "is not a date"),
        (lambda each: each | {"started_at": 1773520200}, "“started_at” is missing or of the wrong kind"),
        (lambda each: each | {"hand_begun": "maybe"}, "“hand_begun” is missing or of the wrong kind"),
        (
            with_second_hand(saved_at="2026-03-14T20:30:00"),
            "Hand 2: “saved_at”: “2026-03-14T20:30:00” is not",
        ),
        (lambda each: each | {"format": 6}, "newer Marquoir (format 6)"),
        (lambda each: each | {"format": 4, "game": None}, "“game” is missing"),
        (lambda each: each | {"format": None}, "“format” is missing"),
        (lambda each: each | {"format": 1.5}, "“format”: “1.5” is not a whole number"),
        (lambda each: each | {"target": 0}, "“0” is too small"),
        (lambda each: each | {"sides": each["sides"][:1]}, "make no table"),
        (lambda each: each | {"hands": None}, "“hands” is missing"),
        (lambda each: each | {"hands": each["hands"][1:]}, "Hand 1 is missing"),
        (lambda each: each | {"hands": [{"entry": sweep(1)}] * 301}, "too many hands"),
        (with_second_hand(entry=REFERENCE | {"cards_2": 18}), "Hand 2: That makes 41 cards"),
        (with_second_hand(entry=REFERENCE | {"cards_3": 1}), "Hand 2: “cards_3” does not belong"),
        (
            with_second_hand(entry=REFERENCE | {"cards_1": [23]}),
            "Hand 2: “cards_1” is missing or of the wrong",
        ),
        (with_second_hand(house_rules={"asso": True}), "Hand 2: “asso” does not belong"),
    ],
)
def test_a_wrong_file_is_refused_by_its_cause(client, file, spoil, message):
    response = upload(client, spoil(json.loads(file)))
    assert refusal(response) == (422, "invalid")
    assert message in words(response)
    assert (models.Sheet.objects.count(), models.Hand.objects.count()) == (1, 2)


def test_only_a_game_at_a_time_is_held_as_json(client, file, monkeypatch):
    monkeypatch.setattr("scoring.sheets.files.json_stream.MAX_WEIGHT", 500)
    games = [json.loads(file)] * 10
    assert Sheet.imported(client, {"games": games}).get("series.json").json()["games"] == games
    assert "not a Marquoir backup" in words(upload(client, {"games": games, "junk": [[]] * 500}))


def test_a_file_cut_anywhere_is_said_to_be_damaged(client, file):
    for length in range(1, len(file) - 1, 97):
        assert "damaged at line" in words(upload(client, file[:length])), file[:length]


@pytest.mark.parametrize("excess", [1, 100_000])
def test_too_large_a_file(client, file, excess):
    response = upload(client, file.ljust(MAX_IMPORT_BYTES + excess))
    assert refusal(response) == (413, "too-large")
    assert "80 MB at most" in words(response)


def test_only_the_file_may_be_large(new_client):
    client = new_client(enforce_csrf_checks=True)
    client.get("/import/")
    assert refusal(client.post("/import/", {"file": "x" * 600_000})) == (413, "too-large")


@pytest.mark.parametrize("route", ["export.csv", "series.csv"])
@pytest.mark.parametrize(("language", "encoding"), [("en", "utf-8"), ("fr", "utf-8"), ("fr", "cp1252")])
def test_a_csv_export_is_answered_with_the_file_to_choose(client, new_client, route, language, encoding):
    text = Sheet.new(new_client(language), player_1='Zoé {"format"').get(route).content.decode("utf-8-sig")
    assert "Choose a .json file" in words(upload(client, text.encode(encoding, "replace")))


def test_times_are_kept_in_utc_and_none_is_invented(client, file):
    document = json.loads(file)
    del document["started_at"], document["hands"][0]["saved_at"]
    document["hands"][1]["saved_at"] = "2026-03-15T00:30:05.7+01:00"
    export = Sheet.imported(client, document).export()
    assert export["started_at"] is None
    assert [hand["saved_at"] for hand in export["hands"]] == [None, "2026-03-14T23:30:05Z"]


def test_no_file(client):
    assert "Choose a file first." in words(client.post("/import/"))


def test_games_that_the_phone_holds_are_asked_about_first(client, new_client, file):
    def send(phone, **fields):
        return phone.post("/import/", {"file": io.BytesIO(file), **fields})

    stranger = new_client()
    stranger.get("/")
    Sheet.at(stranger, send(stranger, agreed="")).get()
    for phone in (client, stranger):
        asked = send(phone, agreed="")
        assert refusal(asked) == (409, "other-result") and "already has these games" in words(asked)
    assert models.Series.objects.count() == 2
    assert send(client, agreed="copy").status_code == send(client).status_code == 303
