"""A sheet driven through its public routes, by Django's test client or over real HTTP."""

import html
import io
import json
import re
from uuid import uuid4

import httpx

from .hands import REFERENCE, one_point, sweep

SCORER = "plain-form"


class Http(httpx.Client):
    """A script that talks to a real server. It posts as Django's test client does, with the CSRF token."""

    def __init__(self, url, verify=False, **options):
        super().__init__(base_url=url, trust_env=False, timeout=30, verify=verify, **options)
        self.headers["Accept-Language"] = "en"

    def post(self, path, data=None, headers=None, **options):
        if "csrftoken" not in self.cookies:
            self.get("/")
        if data and "file" in data:
            data, options["files"] = None, data
        token = {"X-CSRFToken": self.cookies["csrftoken"]}
        return super().post(path, data=data, headers=token | (headers or {}), **options)


def words(response):
    """What a reader sees of an answer, on one line."""
    body = re.sub(r"<(script|template)\b.*?</\1>", "", response.text, flags=re.DOTALL)
    body = re.sub(r"</t[dh]>", " ", body)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", "", body)).split())


def error_beside(response, point):
    found = re.search(rf'id="error-{point}"[^>]*>([^<]*)<', response.text)
    return " ".join(html.unescape(found[1]).split())


def refusal(response):
    return response.status_code, response.headers.get("Marquoir-Error")


def told(response):
    """What a page's scripts read in an answer to htmx, as sync/answer.js does."""
    answer, text = {}, response.text
    if state := re.search(r"data-state='([^']*)'", text):
        answer |= {"state": json.loads(state[1]), "html": text}
    if moved := re.search(r'data-moved="([^"]*)"', text):
        answer["moved"] = moved[1]
    if serial := response.headers.get("Marquoir-Serial"):
        answer["serial"] = int(serial)
    if path := response.headers.get("Marquoir-Path"):
        answer["made"] = {"id": response.headers["Marquoir-Sheet"], "path": path}
    if cause := response.headers.get("Marquoir-Error"):
        errors = re.findall(r'data-error="(\w+)"[^>]*>([^<]*)', text)
        _, asks, question = text.partition('id="question"')
        answer["refusal"] = {
            "cause": cause,
            "errors": {point: html.unescape(message) for point, message in errors},
            "question": question if asks else None,
        }
    return answer


def offered(sheet):
    """The likely totals of the open question about scopas."""
    likely = sheet.get().text.partition('id="scopa-question"')[2].partition("<details")[0]
    return [int(total) for total in re.findall(r'name="total" value="(\d+)"', likely)]


def upload(client, content):
    file = io.BytesIO(content if isinstance(content, bytes) else json.dumps(content).encode())
    return client.post("/import/", {"file": file})


class Sheet:
    def __init__(self, client, path):
        self.client, self.path, self.key = client, path, path.split("/")[2]

    @classmethod
    def at(cls, client, response):
        assert response.status_code == 303, words(response)
        return cls(client, response.headers["Location"])

    @classmethod
    def new(cls, client, **fields):
        return cls.at(client, client.post("/new/", {"player_1": "Anna", "player_2": "Beto", **fields}))

    @classmethod
    def imported(cls, client, content):
        return cls.at(client, upload(client, content))

    @classmethod
    def long(cls, client, hands):
        """A game to 200 that is still on after so many hands."""
        entries = [{"entry": one_point(1 + number % 2)} for number in range(hands)]
        sides = [{"players": ["Anna"]}, {"players": ["Beto"]}]
        return cls.imported(client, {"format": 1, "target": 200, "sides": sides, "hands": entries})

    def get(self, route="", **options):
        return self.client.get(self.path + route, **options)

    def post(self, route, htmx=False, **fields):
        return self.client.post(self.path + route, fields, headers={"HX-Request": "true"} if htmx else {})

    def ask(self, route, **fields):
        """As htmx asks: a post if there are fields."""
        if fields:
            return self.post(route, htmx=True, **fields)
        return self.get(route, headers={"HX-Request": "true"})

    def state(self):
        return told(self.ask("live"))["state"]

    def do(self, route, **fields):
        response = self.post(route, **fields)
        assert response.status_code == 303, words(response)
        return response

    def save(self, entry=REFERENCE, number=1, **fields):
        return self.post("hands/", **{"number": number, "scorer": SCORER, **entry, **fields})

    def play(self, *entries):
        """As a plain form posts them. On a real server they are dated earlier, as hands that were played."""
        export, age = self.export(), {"age": 300} if isinstance(self.client, Http) else {}
        for number, entry in enumerate(entries, len(export["hands"]) + 1):
            place = {"number": number, "after": number - 1 + len(export["removed_hands"])}
            self.do("hands/", **{"scorer": SCORER, "request_id": uuid4().hex, **place, **age, **entry})
        return self

    def rematch(self):
        return Sheet.at(self.client, self.post("rematch/"))

    def line_up(self, *names, **fields):
        """Another game in its series."""
        seats = {f"player_{seat}": name for seat, name in enumerate(names, 1)}
        return Sheet.at(self.client, self.post("games/", **seats, **fields))

    def won(self, side=1):
        return self.play(sweep(side, 7))

    def export(self):
        return self.get("export.json").json()

    def points(self):
        return [hand["points"] for hand in self.export()["hands"]]

    def totals(self):
        return [int(total) for total in re.findall(r'id="total-\d">([^<]*)<', self.get().text)]

    def revision(self):
        return int(self.get("live").headers["Marquoir-Revision"])

    def series(self, client=None):
        """The series by its own link, with this sheet's rights."""
        link = re.search(
            r'id="series-link" readonly value="[^"]*(/series/[^"]+)"', self.get("series/options/").text
        )
        return Sheet(client or self.client, link[1])

    def held_by(self, client):
        """This link on another device, once that has opened the series' link with the same rights."""
        self.series(client).get()
        return Sheet(client, self.path)

    def viewer(self, client=None):
        link = re.search(r'id="viewing-link" readonly value="[^"]*(/s/[^"]+)"', self.get("share/").text)
        return Sheet(client or self.client, link[1])


def answer(sheet, total):
    """Answer the open question about scopas."""
    return sheet.post(re.search(r"hands/\d+/scopas/\d/\w+/", sheet.get().text)[0], total=total)
