import pytest

from tests.support.sheets import refusal

LEFT_BY_CHATS = [")", ",", ".", "%20", "%20see%20you", "%0A", "%C2%BB", "-", "_hello", ")/", "%20and/or"]


@pytest.mark.parametrize("slash", ["", "/"])
def test_a_link_opens_whatever_text_follows_it(client, sheet, viewer, slash):
    for path in (sheet.path, viewer.path, "/en/rules/", "/fr/regles/", "/en/primiera/", "/fr/primiera/"):
        for text in LEFT_BY_CHATS:
            answer = client.get(path.rstrip("/") + slash + text)
            assert (answer.status_code, answer["Location"]) == (302, path), text


def test_a_route_without_its_slash_is_still_that_route(sheet):
    assert sheet.get("share?replaced=viewing")["Location"] == f"{sheet.path}share/?replaced=viewing"


def test_a_post_is_never_sent_on(client, sheet):
    assert refusal(sheet.post("nothing/")) == refusal(sheet.post(")")) == (404, "no-sheet")
    assert refusal(client.post("/en/rules/)")) == (404, "not-found")


def test_part_of_a_key_opens_nothing(client, sheet):
    for path in (f"{sheet.path[:-2]})", f"/s/{'a' * 22})"):
        assert refusal(client.get(path, follow=True)) == (404, "no-sheet")
