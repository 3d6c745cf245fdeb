"""No cookie, content type or encoding gives a 500. Django's test client would skip the first check."""

import json
from base64 import urlsafe_b64encode

import pytest

from tests.support.sheets import Http, Sheet, refusal, upload

ODD = ["\ud800", "a\x00b"]
FORM = "multipart/form-data; boundary=B"


@pytest.fixture(scope="module")
def sheet(server):
    with Http(server.url) as client:
        yield Sheet.new(client)


def post_part(client, content_type, parameters='name="player_1"', value=b"Anna"):
    body = f"--B\r\nContent-Disposition: form-data; {parameters}\r\n\r\n".encode() + value + b"\r\n--B--\r\n"
    return client.post("/new/", content=body, headers={"Content-Type": content_type})


@pytest.mark.parametrize(
    "parameters",
    [
        *(f"charset={name}" for name in ("hex", "utf-7", "idna", "undefined", "unicode_escape", '"rot13"')),
        *("CHARSET = hex", "charset=utf-8; charset=hex", "charset*=utf-8''hex", "a*=no''b", "a*=b; a*0=c"),
    ],
)
def test_a_charset_that_no_browser_sends(sheet, parameters):
    read = sheet.get("?a=%ff", headers={"Content-Type": f"a/b; {parameters}"})
    written = post_part(sheet.client, f"{FORM}; {parameters}", value=b"+2AA-")
    assert refusal(read) == refusal(written) == (400, "bad-request")


@pytest.mark.parametrize("charset", ["UTF-8", '"utf-8"', "ISO-8859-1"])
def test_the_usual_ones_are_read(sheet, charset):
    response = post_part(sheet.client, f"{FORM}; charset={charset}", value="Zoé".encode(charset.strip('"')))
    assert Sheet.at(sheet.client, response).export()["sides"][0]["players"] == ["Zoé"]


@pytest.mark.parametrize(
    "parameters", ["name*=utf-7''+2AA-", "name*=a; name*0=b", "name*=hex''a", "name*=idna''a", 'name="\x00"']
)
def test_a_part_with_a_codec_of_its_own(sheet, parameters):
    assert post_part(sheet.client, FORM, parameters).status_code in (303, 400)


@pytest.mark.parametrize(
    "name", ["table", "sheets", "place", "entry", "zone", "csrftoken", "django_language"]
)
def test_any_cookie(sheet, name):
    documents = [{field: odd} for odd in ODD for field in ("player_1", "target", odd)] + [[], 1]
    encoded = [urlsafe_b64encode(json.dumps(each).encode()).rstrip(b"=") for each in documents]
    for value in [*encoded, b"\xed\xa0\x80", rb'"\000\377"']:
        for path in ("/", sheet.path):
            cookie = {"Cookie": b"%s=%s" % (name.encode(), value)}
            assert sheet.client.get(path, headers=cookie).status_code == 200


@pytest.mark.parametrize("odd", ODD, ids=ascii)
def test_any_text_in_an_import(sheet, odd):
    game = sheet.export()
    games = [game | {field: odd} for field in game]
    games += [game | {"sides": [{"players": [odd]}] * 2}, game | {"house_rules": {odd: odd}}]
    games += [game | {"hands": [{"entry": entry}]} for entry in ({odd: 1}, {"cards": odd}, {"cards": [odd]})]
    for document in [*games, {"title": odd, "games": [game]}]:
        assert upload(sheet.client, document).status_code in (303, 422)


def test_a_boundary_may_end_in_a_star(sheet):
    body = b'--**\r\nContent-Disposition: form-data; name="table"\r\n\r\n3\r\n--**--\r\n'
    sent = sheet.client.post(
        "/new/", content=body, headers={"Content-Type": "multipart/form-data;boundary=**"}
    )
    assert Sheet.at(sheet.client, sent).export()["table"] == "3"
