import pytest

from scoring.models import Hand, Series
from tests.support.hands import sweep
from tests.support.sheets import Sheet, refusal, words

WIN = sweep(1, 7)


@pytest.fixture
def sheet(sheet):
    return sheet.play(WIN)


def test_same_players_and_rules_next_dealer(client):
    first = Sheet.new(client, table="3", player_3="Carla", target=5, missing_suit_zero="on").play(WIN)
    second = first.rematch()
    for same in ("table", "target", "house_rules"):
        assert second.export()[same] == first.export()[same]
    assert "Anna 0 – Beto 0 – Carla 0" in words(second.get()) and "Beto deals" in words(second.get())


def test_two_phones_get_the_same_game(sheet, new_client):
    assert sheet.rematch().path == Sheet(new_client(), sheet.path).rematch().path != sheet.path


def test_each_phone_is_offered_it_with_the_rights_that_it_had(sheet, viewer):
    second = sheet.rematch()
    assert f'href="{second.path}">The next game has started' in sheet.get("live").text
    assert f'href="{second.viewer().path}">The next game has started' in viewer.get("live").text


def test_the_sheet_shows_games_won_and_leads_to_its_series(sheet):
    second = sheet.rematch().play(sweep(2, 7))
    page = second.rematch().play(WIN).get()
    assert "Games won: Anna 2, Beto 1" in words(page)
    assert f'href="{second.rematch().path}series/"' in page.text


@pytest.mark.parametrize("link", ["scoring", "viewing"])
def test_replacing_a_link_replaces_it_for_the_whole_series(sheet, link):
    games = [sheet, second := sheet.rematch(), second.rematch()]
    old = games if link == "scoring" else [game.viewer() for game in games]
    second.do("links/", link=link)
    assert [game.get().status_code for game in old] == [404] * 3


def test_one_game_or_the_whole_series_can_be_deleted(sheet):
    games = [sheet, second := sheet.rematch(), second.rematch()]
    second.do("delete/")
    assert [game.get().status_code for game in games] == [200, 404, 200]
    sheet.do("delete/", series="on")
    assert [game.get().status_code for game in games] == [404] * 3


def test_a_table_that_plays_on_after_a_rematch_is_not_urged_to_join_it(sheet):
    offer = f'class="button main" href="{sheet.rematch().path}"'
    assert offer in sheet.get().text
    sheet.do("play-on/", target=21)
    page = sheet.get()
    assert offer not in page.text and "The next game has started" in words(page)
    assert "Games won: Anna 0, Beto 0" in words(page)


def test_once_a_game_has_its_rematch_no_single_tap_takes_its_win_away(sheet):
    assert "Play on to 21" in words(sheet.get()) and "Undo last hand" in words(sheet.get())
    sheet.rematch()
    page = words(sheet.get())
    assert "Play on to" not in page and "Undo last hand" not in page and "Correct" in page


@pytest.mark.parametrize(("sign", "dealer"), [("none", 2), ("scopa", 1), ("said", 1)])
def test_the_deal_passes_from_the_last_hand_that_was_begun(client, sign, dealer):
    sheet = Sheet.new(client).play(sweep(1))
    if sign == "scopa":
        sheet.do("scopas/", tap="a", side=1, serial=2)
    sheet.do("end/", winner=1, hand_begun="on" if sign == "said" else "")
    assert sheet.rematch().export()["first_dealer"] == dealer


@pytest.mark.parametrize("route", ["play-on/", "settings/"])
def test_playing_on_forgets_a_call_that_the_score_had_overtaken(client, route):
    sheet = Sheet.new(client).play(sweep(2))
    sheet.do("end/", winner=2)
    sheet.do("hands/1/", version=1, **sweep(1, 7))
    sheet.do(route, target=21)
    assert sheet.export()["winner"] is None


def test_several_games_run_at_once_and_each_has_its_own_rematch(sheet):
    other = Sheet.at(sheet.client, sheet.post("games/", player_1="Chloé", player_2=" ANNA "))
    assert "The next game has started" not in words(sheet.get())
    assert "Games won: Chloé 0, ANNA 0" in words(other.get())
    assert [side["players"] for side in sheet.rematch().export()["sides"]] == [["Anna"], ["Beto"]]
    assert other.rematch().path not in (sheet.rematch().path, other.path)


def test_another_game_is_made_once_and_only_by_a_scorer(sheet, viewer):
    first, again = (sheet.post("games/", request_id="one").headers["Location"] for _ in range(2))
    assert first == again != sheet.client.post("/new/", {"request_id": "one"}).headers["Location"]
    assert refusal(viewer.post("games/")) == (403, "read-only")


def test_a_game_is_undone_only_while_it_is_empty(sheet):
    mistake = sheet.rematch()
    assert mistake.do("undo/").headers["Location"] == sheet.path
    assert mistake.get().status_code == 404 and "Play on to 21" in words(sheet.get())
    begun = sheet.rematch().play(sweep(1))
    assert refusal(begun.post("undo/")) == (409, "stale")


def test_a_full_series_offers_a_new_one(sheet, monkeypatch):
    for module in ("series.actions.games", "sheets.display.notices"):
        monkeypatch.setattr(f"scoring.{module}.MAX_GAMES", 2)
    last = sheet.rematch().play(WIN)
    assert refusal(last.post("rematch/")) == refusal(last.post("games/")) == (409, "full")
    assert 'formaction="/new/"' in last.get().text and 'name="player_2" value="Beto"' in last.get().text


def test_a_long_series_is_deleted_in_batches(sheet, monkeypatch):
    monkeypatch.setattr("scoring.library.bin.ERASED_AT_ONCE", 2)
    games = [sheet]
    for _ in range(5):
        games.append(games[-1].rematch().play(WIN))
    games[2].do("delete/", series="on"), games[2].do("erase/")
    assert {game.get().status_code for game in games} == {404}
    assert not any(model.objects.exists() for model in (Series, Hand))
