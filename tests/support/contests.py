"""A contest driven through its public routes."""

import re

from .hands import sweep
from .sheets import Sheet, words


def names(count):
    return [f"Pair {number}" for number in range(1, count + 1)]


def by_name(export, left_out=()):
    """The export with names in place of ids, which an import changes."""
    names = {each["id"]: each["name"] for each in export["entrants"]}

    def named(value, key=""):
        if key == "games":
            return value
        if isinstance(value, dict):
            unwanted = (*left_out, "id") if "stage" in value else left_out
            return {name: named(each, name) for name, each in value.items() if name not in unwanted}
        if isinstance(value, list):
            return [named(each, key) for each in value]
        return names.get(value) if key in ("id", "sides", "winner", "winners") else value

    return named(export)


class Contest(Sheet):
    @classmethod
    def new(cls, client, entrants=4, **fields):
        lines = names(entrants) if isinstance(entrants, int) else entrants
        return cls.at(client, client.post("/contests/", {"entrants": "\n".join(lines), **fields}))

    def export(self):
        return self.get("contest.json").json()

    def then(self, route, **fields):
        self.do(route, **fields)
        return self

    def start(self, number=1, **fields):
        return self.then("rounds/", number=number, **fields)

    def matches(self):
        """Those of the latest round that have a table."""
        return [match for match in self.export()["rounds"][-1]["matches"] if match["table"]]

    def enter(self, match, first=11, second=5):
        self.do(f"matches/{match['id']}/", points_1=first, points_2=second)

    def finish_round(self):
        """Side 1 wins every match that is still on, each by another score."""
        for match in self.matches():
            if not match["winner"]:
                points = match["target"] + match["table"], match["id"] % 10
                self.enter(match, *(points if match["best_of"] == 1 else (match["best_of"] // 2 + 1, 1)))
        return self

    def card(self, number):
        return re.search(rf'data-table="{number}" href="[^"]*(/t/[^"]+)"', self.get("tables/").text)[1]

    def table(self, number, client=None):
        """The sheet that a device gets by scanning this table's card."""
        response = (client or self.client).get(self.card(number))
        assert response.status_code == 302, words(response)
        return Sheet(client or self.client, response.headers["Location"])

    def win_at(self, number, side=1, client=None):
        return self.table(number, client).play(sweep(side, 7))

    def viewer(self, client=None):
        link = re.search(r'id="viewing-link" readonly value="[^"]*(/c/[^"]+)"', self.get("share/").text)
        return Contest(client or self.client, link[1])
