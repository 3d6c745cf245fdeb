"""A contest driven through its public routes."""

import re

from .hands import sweep
from .sheets import Sheet, words


def names(count):
    return [f"Pair {number}" for number in range(1, count + 1)]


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
                self.enter(match, 11 + match["table"], match["id"] % 10)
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
