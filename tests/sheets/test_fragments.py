"""What htmx gets: fragments, in which the state for the scripts and a refusal's details ride."""

import pytest

from tests.support.hands import REFERENCE, sweep
from tests.support.sheets import Sheet, refusal, told


def test_a_good_post_gets_the_state_and_the_parts_that_change(sheet):
    response = sheet.ask("hands/", number=1, **REFERENCE)
    assert (response.status_code, response["Marquoir-Answer"]) == (200, "1")
    answer = told(response)
    assert (set(answer), answer["serial"]) == ({"state", "html", "serial"}, 1)
    expected = {
        "revision": sheet.revision(),
        "serial": 2,
        "serials": [1],
        "totals": [4, 3],
        "winner": None,
        "dealer": 2,
        "names": ["Anna", "Beto"],
    }
    assert expected.items() <= answer["state"].items()
    assert 'id="hand-1"' in answer["html"]
    for under_a_thumb in ('id="hand"', 'id="board"', "<html"):
        assert under_a_thumb not in answer["html"]
    assert told(sheet.ask("live")) == {"state": answer["state"], "html": answer["html"]}


def test_a_scopa_is_in_the_state_under_its_taps_id(sheet):
    assert told(sheet.ask("scopas/", tap="a", side=2, serial=1))["state"]["taps"] == {"a": 2}


def test_an_impossible_hand_gets_its_messages_by_point(sheet):
    response = sheet.ask("hands/", number=1, **REFERENCE | {"denari_1": 10, "settebello": 2, "primiera": 1})
    assert refusal(response) == (422, "invalid")
    answer = told(response)
    assert (answer["refusal"]["cause"], answer["refusal"]["question"]) == ("invalid", None)
    assert "Beto: the settebello is a coin" in answer["refusal"]["errors"]["settebello"]
    assert answer["state"]["serials"] == sheet.points() == []


def test_another_result_gets_a_question_whose_answers_can_be_posted(sheet):
    response = sheet.play(REFERENCE).ask("hands/", number=1, **sweep(2))
    assert refusal(response) == (409, "taken")
    answer = told(response)
    assert (answer["refusal"]["errors"], answer["state"]["totals"]) == ({}, [4, 3])
    assert 'name="clash" value="replace:1:1"' in answer["refusal"]["question"]
    assert told(sheet.ask("hands/", number=1, clash="replace:1:1", **sweep(2)))["state"]["totals"] == [0, 4]


def test_a_stale_correction_gets_a_question(sheet):
    assert sheet.play(REFERENCE).ask("hands/1/", version=1, **sweep(1))["HX-Redirect"] == sheet.path
    response = sheet.ask("hands/1/", version=1, **sweep(2))
    assert refusal(response) == (409, "stale")
    assert "Hand 1 was changed on another phone" in told(response)["refusal"]["question"]
    assert sheet.points() == [[4, 0]]


def test_a_rematch_says_which_sheet_it_made(sheet):
    made = told(sheet.play(sweep(1, 7)).ask("rematch/", asked=1))["made"]
    rematch = sheet.rematch()
    assert made == {"path": rematch.path, "id": rematch.state()["id"]}


@pytest.mark.parametrize(("language", "message"), [("en", "This link opens no sheet"), ("fr", "Ce lien")])
def test_a_refusal_with_no_sheet_to_show_is_one_line(sheet, new_client, language, message):
    sheet.do("delete/")
    response = Sheet(new_client(language), sheet.path).ask("live")
    assert (*refusal(response), response["Marquoir-Answer"]) == (404, "no-sheet", "1")
    assert message in told(response)["refusal"]["errors"]["form"]


def test_an_expired_token_is_refused_in_a_fragment(sheet, new_client):
    response = Sheet(new_client(enforce_csrf_checks=True), sheet.path).ask("hands/", number=1, **REFERENCE)
    assert (response.status_code, told(response)["refusal"]["cause"]) == (403, "csrf")


def test_a_viewer_never_gets_a_scoring_key(sheet, viewer):
    rematch = sheet.play(sweep(1, 7)).rematch()
    watched = viewer.ask("live")
    assert told(watched)["state"]["totals"] == [11, 0]
    assert rematch.viewer().path in told(watched)["html"]
    refused = [
        viewer.ask(route, number=2, version=1, **REFERENCE)
        for route in ("hands/", "hands/1/", "hands/1/remove/", "scopas/", "play-on/", "rematch/")
    ]
    assert {refusal(response) for response in refused} == {(403, "read-only")}
    for response in (watched, *refused):
        everything = f"{response.headers} {response.cookies} {response.text}"
        assert sheet.key not in everything and rematch.key not in everything


def test_a_page_that_still_asks_for_json_may_send_again_and_doubles_nothing(sheet):
    """It takes an answer without its own header for no answer."""
    headers = {"HX-Request": "true", "Marquoir-Data": "1"}
    posts = {
        "scopas/": {"tap": "a", "side": 1, "serial": 1, "scorer": "old"},
        "hands/": {**sweep(1, 1), "number": 1, "serial": 1, "seen": "a", "request_id": "b", "scorer": "old"},
    }
    for route, fields in [*posts.items()] * 2:
        response = sheet.client.post(sheet.path + route, fields, headers=headers)
        assert (response.status_code, "Marquoir-Data" in response) == (200, False)
    assert (sheet.points(), sheet.export()["open_scopas"]) == ([[5, 0]], [0, 0])
