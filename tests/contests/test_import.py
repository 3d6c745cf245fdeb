"""A contest comes back from its export."""

import pytest

from scoring import models
from tests.support.contests import Contest, by_name
from tests.support.hands import REFERENCE, sweep
from tests.support.released import FORMATS, read
from tests.support.sheets import refusal, upload, words

ADDED = (
    "chosen_format",
    "best_of",
    "pool_size",
    "qualify",
    "share_third",
    "seeded",
    "games",
    "entered",
    "walkover",
    "lot",
    "withdrawal",
    "ended",
    "chosen_rounds",
)


def as_released(value):
    if isinstance(value, dict):
        return {name: as_released(each) for name, each in value.items() if name not in ADDED}
    return list(map(as_released, value)) if isinstance(value, list) else value


def in_round_two(client, format):
    contest = Contest.new(client, 11, format=format, title="Fête", win_by_two="on").start()
    contest.win_at(1)
    contest.table(2).play(REFERENCE)
    contest.finish_round().start(2).table(1).play(sweep(2))
    return contest.then(f"entrants/{contest.matches()[1]['sides'][0]}/withdraw/")


@pytest.mark.parametrize("format", ["rounds", "all", "pools", "knockout"])
def test_a_contest_in_progress_comes_back_whole_and_goes_on(client, new_client, format):
    export = in_round_two(client, format).export()
    played = next(match for match in export["rounds"][0]["matches"] if match["table"] == 2)
    assert played["entered"] and played["games"][0]["hands"][0]["points"] == [4, 3]
    copy, from_earlier = (Contest.imported(new_client(), each) for each in (export, as_released(export)))
    assert by_name(copy.export()) == by_name(export)
    assert by_name(from_earlier.export(), ADDED) == by_name(export, ADDED)
    for contest in (copy, from_earlier):
        assert contest.table(1).totals() == [0, 4]
        for number in range(3, export["planned_rounds"] + 1):
            contest.finish_round().start(number)
        finished = contest.finish_round().export()
        assert finished["finished"] and by_name(Contest.imported(client, finished).export()) == by_name(
            finished
        )


def test_one_not_begun_and_one_ended_early_come_back(client):
    for contest in (
        Contest.new(client, 8, format="pools"),
        Contest.new(client).start().finish_round().then("finish/"),
    ):
        assert by_name(Contest.imported(client, contest.export()).export()) == by_name(contest.export())


def test_a_released_export_imports_with_its_results(client):
    export = read(FORMATS[3], "contest.json")["export"]
    contest = Contest.imported(client, export)
    assert contest.path in client.get("/").text
    for match in (export["rounds"][0]["matches"][2], export["rounds"][1]["matches"][1]):
        match["totals"] = [0, 11]  # That release wrote a forfeit as 0-0.
    assert by_name(contest.export(), (*ADDED, "target"))["rounds"] == by_name(export)["rounds"]
    contest.finish_round().start(3)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda each, _: each.update(format="swiss"), "“format”: “swiss” is not one of"),
        (lambda each, _: each.update(ended=True), "“ended” is missing or of the wrong"),
        (lambda each, _: each["entrants"][0].update(name="pair 2"), "the same name"),
        (lambda each, _: each["entrants"][0].update(pool=9), "“pool” is missing or of the wrong"),
        (lambda each, _: each["rounds"].pop(0), "Round 1: “number”"),
        (lambda each, _: each["rounds"][1]["matches"].pop(), "Round 2: These matches cannot have been drawn"),
        (lambda _, match: match.update(sides=[10**9, 1]), "Round 1: “sides”"),
        (lambda _, match: match.update(games=[]), "Round 1: “games”"),
        (lambda _, match: match.update(entered=True, totals=[5, 5]), "Round 1: “totals”"),
        (lambda _, match: match["games"][0].update(hands=[{"entry": sweep(3)}]), "Game 1: Hand 1:"),
    ],
)
def test_a_wrong_file_is_refused_and_stores_nothing(client, spoil, message):
    export = in_round_two(client, "pools").export()
    spoil(export, next(match for match in export["rounds"][0]["matches"] if match["table"]))
    before, response = models.Series.objects.count(), upload(client, export)
    assert refusal(response) == (422, "invalid") and message in words(response)
    assert (models.Contest.objects.count(), models.Series.objects.count()) == (1, before)
