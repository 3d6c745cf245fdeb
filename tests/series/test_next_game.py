"""What a table's next game takes from its last."""

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, refusal, upload, words


def test_four_in_pairs_change_partners_in_one_tap_however_often_it_is_sent(client):
    sheet = Sheet.new(client, table="2v2", player_3="Cy", player_4="Di", re_bello="on")
    sheet.play(sweep(1, 7) | {"re_bello": 1})
    assert "Change partners Anna & BetoCy & Di Anna & DiBeto & Cy" in words(sheet.get())
    first, again, second = (Sheet.at(client, sheet.post("games/", partners=each)) for each in (1, 1, 2))
    assert first.path == again.path
    assert [[side["players"] for side in each.export()["sides"]] for each in (first, second)] == [
        [["Anna", "Beto"], ["Cy", "Di"]],
        [["Anna", "Di"], ["Beto", "Cy"]],
    ]
    assert first.export()["house_rules"]["re_bello"] and "Beto deals" in words(first.get())


def test_only_named_players_in_pairs_change_partners(client, sheet):
    for each in (sheet.won(), Sheet.new(client, table="2v2").won()):
        assert "Change partners" not in words(each.get())
        assert refusal(each.post("games/", partners=1)) == (422, "invalid")


def test_a_game_played_on_gives_a_rematch_to_its_first_target(client, sheet):
    sheet.won().do("play-on/", target=21)
    sheet.won().do("play-on/", target=31)
    copy = Sheet.imported(client, sheet.won().export())
    assert [each.rematch().export()["target"] for each in (sheet, copy)] == [11, 11]
    assert refusal(upload(client, sheet.export() | {"first_target": 32})) == (422, "invalid")


def test_a_target_chosen_in_the_settings_is_the_rematchs_too(sheet):
    sheet.play(REFERENCE).do("settings/", target=21)
    assert sheet.won().won().rematch().export()["target"] == 21


def test_an_undone_game_says_so_to_its_viewer_and_leads_to_no_other_table(new_client, sheet):
    sheet.line_up("Cy", "Di")
    viewer = sheet.viewer(new_client())
    assert sheet.do("undo/")["Location"].startswith("/series/")
    assert "That game was undone before its first hand." in words(viewer.get(follow=True))
