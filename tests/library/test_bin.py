"""Deleting by mistake, and the bin's end."""

import re

import pytest

from scoring import models
from scoring.library.bin import empty_bin
from tests.support.contests import Contest
from tests.support.hands import sweep
from tests.support.sheets import Sheet, refusal


def undo(client, deleted):
    """Tap "Undo" on the page that a deletion leads to."""
    page = client.get(deleted["Location"]).text
    return client.post(re.search(r'id="undo"[^>]* action="([^"]+)"', page)[1])


@pytest.mark.parametrize(("fields", "left"), [({}, 2), ({"series": "on"}, 0)])
def test_undo_brings_back_a_game_or_a_series_as_it_was(client, sheet, fields, left):
    middle = sheet.won().rematch().won(2)
    middle.rematch().play(sweep(1))
    series, viewer, before = sheet.series(), middle.viewer(), sheet.get("series.json").json()
    middle.do("delete/", **fields)
    deleted = middle.do("delete/", **fields)
    for link in (middle, viewer):
        assert refusal(link.get()) == refusal(link.post("hands/", number=2)) == (404, "no-sheet")
    assert len(sheet.get("series.json").json()["games"]) == left if left else series.get().status_code == 404
    assert undo(client, deleted).status_code == middle.post("restore/").status_code == 303
    assert sheet.get("series.json").json() == before and viewer.get().status_code == 200
    assert models.Series.objects.count() == 1


def test_games_deleted_one_by_one_come_back_one_by_one(sheet):
    rematch, series = sheet.won().rematch(), sheet.series()
    sheet.do("delete/"), rematch.do("delete/")
    assert series.get().status_code == 404
    sheet.do("restore/")
    assert [link.get().status_code for link in (sheet, rematch, series)] == [200, 404, 200]
    rematch.do("restore/")
    assert len(sheet.get("series.json").json()["games"]) == 2


def test_a_guest_cannot_empty_the_bin_and_stays_shut_out_of_a_restored_game(client, new_client, sheet):
    guest = Sheet(new_client(), sheet.line_up("Chloé", "Dario").won().path)
    Sheet(client, guest.path).do("delete/")
    later = sheet.line_up("Eva", "Fabio")
    assert refusal(guest.post("restore/")) == refusal(guest.post("erase/")) == (403, "forbidden")
    Sheet(client, guest.path).do("restore/")
    assert later.key not in guest.get().text
    Sheet(client, guest.path).do("delete/")
    sheet.do("links/", link="scoring")
    assert undo(client, {"Location": "/?deleted"}).status_code == 303 and guest.get().status_code == 404


def test_a_contest_comes_back_with_its_matches_and_cards(client):
    contest = Contest.new(client).start()
    match, card, viewer = contest.win_at(1), contest.card(2), contest.viewer()
    before, deleted = contest.export(), contest.do("delete/")
    assert {client.get(path).status_code for path in (contest.path, viewer.path, match.path, card)} == {404}
    assert viewer.post("restore/").status_code == match.post("restore/").status_code == 404
    assert undo(client, deleted)["Location"] == contest.path
    assert contest.export() == before and match.totals() == [11, 0] and client.get(card).status_code == 302


@pytest.mark.parametrize("by", ["time", "hand"])
def test_the_bins_end_really_deletes(clock, client, sheet, by):
    contest = Contest.new(client).start()
    contest.win_at(1)
    deleted = [sheet.won(), Sheet.new(client).won(), contest]
    for link, fields in zip(deleted, [{}, {"series": "on"}, {}], strict=True):
        link.do("delete/", **fields)
    clock.wait(days=29, hours=23)
    empty_bin()
    assert models.Hand.objects.count() == 3
    if by == "hand":
        for link in deleted * 2:
            link.do("erase/")
    else:
        clock.wait(hours=1)
        assert {link.post("restore/").status_code for link in deleted} == {404}
        empty_bin()
    assert not any(
        table.objects.exists() for table in (models.Sheet, models.Hand, models.Contest, models.Entrant)
    )
    assert not any(table.objects.exists() for table in (models.Series, models.Opened, models.Library))
