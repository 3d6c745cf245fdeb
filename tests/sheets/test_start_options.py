"""The new-game form's choice of game, and carrying on from a score."""

import re

import pytest

from scoring.keys import first_key
from scoring.models import Sheet as Stored
from tests.support.sheets import Sheet, error_beside, refusal, words


def ticked(response):
    return dict(re.findall(r'name="(\w+)" value="(\w+)"[^>]* checked', response.text))


def test_the_game_is_remembered_and_the_score_is_not(client):
    sheet = Sheet.new(client, game="chkobba", win_by_two="on", points_1=7, points_2="٥")
    assert sheet.points() == [[7, 5]]
    home = client.get("/")
    assert ticked(home) == {"game": "chkobba", "table": "2", "target": "21", "win_by_two": "on"}
    assert 'name="points_1" value=""' in home.text
    assert "Chkobba!" in words(rematch := sheet.rematch().get()) and "Hand 1" in words(rematch)


def test_a_link_opens_the_form_on_a_game(client, sheet):
    home = client.get("/?game=escoba")
    assert ticked(home).items() >= {("game", "escoba"), ("target", "21")}
    assert '<details id="new-game" open>' in home.text
    assert ticked(client.get("/?game=bridge"))["game"] == "scopa"


@pytest.mark.parametrize(
    ("posted", "target"),
    [
        ({"game": "escoba", "target": "11", "napola": "on"}, 21),
        ({"game": "escoba", "target": "other", "other_target": "15"}, 15),
        ({"game": "escoba", "target": "11", "was_game": "escoba"}, 11),
        ({"game": "scopa", "target": "21", "was_game": "escoba", "was_target": "21"}, 11),
    ],
)
def test_without_a_script_an_untouched_target_follows_the_game(client, posted, target):
    assert (
        Sheet.new(client, **{"was_game": "scopa", "was_target": "11"} | posted).export()["target"] == target
    )


def test_a_wrong_score_is_refused_beside_its_boxes(client):
    form = {"game": "escoba", "was_game": "scopa", "target": "11", "was_target": "11"}
    answer = client.post("/new/", {**form, "points_1": "7", "points_2": "-5"})
    assert refusal(answer) == (422, "invalid") and not Stored.objects.exists()
    assert "negative" in error_beside(answer, "points") and 'name="points_1" value="7"' in answer.text
    assert ticked(answer)["target"] == "21"


def test_no_points_make_no_hand(client):
    assert Sheet.new(client, points_1=0, points_2="", points_3=4).points() == []


def test_the_score_is_part_of_the_request(client, sheet):
    client.get("/")
    first, again, other = (sheet.do("games/", request_id="r", points_2=n)["Location"] for n in (12, 12, 5))
    assert first == again != other
    assert Sheet(client, first).points() == [[0, 12]]
    assert "Player 2 ★ 12" in words(sheet.get("series/"))


def test_a_request_from_before_the_other_games_finds_its_sheet(client):
    client.get("/")
    names = {"player_1": "Anna", "player_2": "Beto"}
    asked = {"table": "2", "target": "11", "deck": "40", **names, "first_dealer": 1, "series": 0}
    assert Sheet.new(client, request_id="r").key == first_key(client.cookies["csrftoken"].value, "r", asked)


@pytest.mark.parametrize(("table", "noted"), [("2", False), ("3", True), ("2v2", False), ("3v3", True)])
def test_the_sheet_notes_when_36_cards_do_not_suit(client, table, noted):
    assert ("suits two or four" in words(Sheet.new(client, table=table, deck=36).get())) == noted
