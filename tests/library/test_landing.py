"""A game lands in the right series: what "New game" is offered, and moving a game afterwards."""

import html
import json
import re

import pytest

from scoring import models
from tests.support.contests import Contest
from tests.support.sheets import Sheet, refusal, words


def offered(client):
    """The series that the home page tells its form about, beside the cards, by their sorted names."""
    found = re.search(r"data-series='([^']*)'", client.get("/").text)
    offers = json.loads(html.unescape(found[1])) if found else []
    return {" ".join(sorted(each["names"])): each["into"] for each in offers}


def series_of(sheet):
    return models.Sheet.objects.get(scoring_key=sheet.key).series_id


def move(sheet, beside):
    return sheet.post("move/", to=series_of(beside))


def games(sheet):
    return [
        [side["players"][0] for side in game["sides"]] for game in sheet.get("series.json").json()["games"]
    ]


@pytest.fixture
def stray(client):
    return Sheet.new(client, player_1="Anna", player_2="Berto")


def test_a_couples_series_is_offered_when_it_has_no_card_and_after_a_guest(client, sheet, monkeypatch):
    monkeypatch.setattr("scoring.library.views.MOST_CARDS", 1)
    latest = sheet.rematch().line_up("Anna", "Beto", "Nonna", table=3)
    group = Sheet.new(client, table=3, player_3="Carla")
    assert f'data-path="{latest.path}"' not in client.get("/").text
    assert offered(client) == {
        "Anna Beto": latest.path,
        "Anna Beto Nonna": latest.path,
        "Anna Beto Carla": group.path,
    }
    monkeypatch.setattr("scoring.library.regulars.MOST_OFFERED", 2)
    assert set(offered(client).values()) == {latest.path}


def test_a_guest_is_offered_nothing_and_nor_is_a_full_or_deleted_series(
    client, new_client, sheet, monkeypatch
):
    guest = new_client()
    for _visit in range(2):
        guest.get(sheet.path)
    assert (offered(client), offered(guest)) == ({"Anna Beto": sheet.path}, {})
    with monkeypatch.context() as patch:
        patch.setattr("scoring.library.regulars.MAX_GAMES", 1)
        assert not offered(client)
    sheet.do("delete/")
    assert not offered(client)


def test_a_game_moves_once_with_its_hands_and_links(sheet, stray):
    viewer, old = stray.won().viewer(), series_of(stray)
    before = stray.export(), stray.revision()
    assert "move/" in stray.get("settings/").text and "Anna and Beto" in words(stray.get("move/"))
    assert [move(stray, sheet).status_code for _tap in range(2)] == [303, 303]
    assert games(sheet) == [["Anna", "Beto"], ["Anna", "Berto"]]
    assert viewer.export() == before[0] and stray.revision() > before[1]
    assert not models.Series.objects.filter(pk=old).exists()
    assert sheet.rematch().path != stray.path


def test_the_other_games_stay(sheet, stray):
    rematch = stray.rematch()
    before = rematch.revision()
    move(stray, sheet)
    assert games(rematch) == [["Anna", "Berto"]] and rematch.revision() > before


def test_games_in_the_bin_follow_the_last_one_and_no_old_link_opens_the_new_series(new_client, sheet, stray):
    binned = stray.line_up("Carla", "Dario")
    binned.do("delete/")
    models.Sheet.objects.exclude(scoring_key=sheet.key).update(wide_scoring=True, wide_viewing=True)
    viewer = stray.viewer(new_client())
    assert viewer.get("series/").status_code == 200
    move(stray, sheet)
    binned.do("restore/")
    assert games(sheet) == [["Anna", "Beto"], ["Anna", "Berto"], ["Carla", "Dario"]]
    assert len(set(models.Sheet.objects.values_list("line"))) == 3
    for guest in (viewer, Sheet(new_client(), stray.path), Sheet(new_client(), binned.path)):
        assert (guest.get().status_code, refusal(guest.get("series/"))) == (200, (403, "forbidden"))


def test_a_phone_that_held_only_the_emptied_series_keeps_the_game(new_client, sheet, stray):
    partner = new_client()
    for _visit in range(2):
        stray.series(partner).get()
    move(stray, sheet)
    home = partner.get("/").text
    assert stray.path in home and sheet.path not in home


def test_it_takes_a_holder_of_both_series(new_client, sheet, stray):
    other = new_client()
    theirs = Sheet.new(other)
    as_guest = Sheet(other, stray.path)
    assert "move/" not in as_guest.get("settings/").text
    for answer in (as_guest.get("move/"), move(as_guest, theirs), move(stray, theirs), move(theirs, sheet)):
        assert refusal(answer) == (403, "forbidden")
    assert refusal(move(stray.viewer(), sheet)) == (403, "read-only")
    for wrong in ("", "x", "9" * 30):
        assert refusal(stray.post("move/", to=wrong)) == (422, "invalid")
    assert models.Series.objects.count() == 3


def test_a_contests_match_neither_moves_nor_takes_a_game(client, sheet):
    match = Contest.new(client).start().table(1)
    match.series().get()
    assert refusal(move(match, sheet)) == refusal(move(sheet, match)) == (403, "forbidden")
    assert list(offered(client)) == ["Anna Beto"]


@pytest.mark.parametrize(
    ("limit", "most"), [("series.actions.games.MAX_GAMES", 1), ("sheets.actions.names.MAX_PLAYERS", 2)]
)
def test_a_full_series_takes_no_game(sheet, stray, monkeypatch, limit, most):
    monkeypatch.setattr(f"scoring.{limit}", most)
    answer = move(stray, sheet)
    assert refusal(answer) == (409, "full") and "This group" in words(answer)
    assert series_of(stray) != series_of(sheet)
