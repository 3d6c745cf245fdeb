"""Seeded evenings of every format and size, with what goes wrong in one, against a plain recount."""

from random import Random

import pytest

from scoring.models import Match
from tests.support import contest_recount as recount
from tests.support.contests import Contest
from tests.support.seeds import some
from tests.support.sheets import refusal

SIZES = (*range(3, 41), 127, 128)
CASES = [
    *(("rounds", size) for size in some(SIZES)),
    *(("all", size) for size in some(range(3, 17))),
    *(("pools", size) for size in some(SIZES[3:])),
    *(("knockout", size) for size in some(SIZES)),
]
SCORES = ((11, 5), (5, 11), (11, 9), (9, 11))
"""Few, so that entrants are often level."""


class Evening:
    def __init__(self, client, format, size, random):
        rounds = (size + 1) // 2 if size <= 13 else 3
        self.contest, self.random, self.gone = (
            Contest.new(client, size, format=format, rounds=rounds),
            random,
            [],
        )
        self.now = self.contest.export()

    def look(self):
        self.now = self.contest.export()
        recount.check_standings(self.now)

    def _settled_ties(self):
        through = []
        for pool in recount.pool_lines(self.now, self.gone):
            ranks = [line["rank"] for line in pool.values()]
            if len(ranks) > 2 and ranks[1] == ranks[2]:
                level = [pk for pk, line in pool.items() if line["rank"] == ranks[1]]
                through += self.random.sample(level, ranks[:2].count(ranks[1]))
        return through

    def draw(self):
        before, number = self.now, len(self.now["rounds"]) + 1
        leaves_pools = before["format"] == "pools" and number == 4
        through = self._settled_ties() if leaves_pools else []
        if through:
            assert refusal(self.contest.post("rounds/", number=number)) == (422, "invalid")
        stuck = before["format"] == "rounds" and not recount.possible_byes(before, self.gone)
        if stuck or (leaves_pools and len(before["entrants"]) - len(self.gone) < 2):
            assert self.gone and self.contest.post("rounds/", number=number).status_code == 409
            self.contest.do("finish/")
            return self.look()
        for _tap in range(2):
            self.contest.start(number, through=" ".join(map(str, through)))
        self.look()
        recount.check_draw(before, self.now, self.gone, through)
        self.gone = [pk for pk in self.gone if pk in recount.withdrawn(self.now)]
        return None

    def withdraw(self):
        pk = self.random.choice([each["id"] for each in self.now["entrants"]])
        playing = [match["id"] for match in self.open_matches() if pk in match["sides"]]
        self.contest.do(f"entrants/{pk}/withdraw/")
        self.gone += [] if pk in self.gone else [pk]
        self.look()
        for match in recount.all_matches(self.now):
            assert match["id"] not in playing or (recount.loser(match), sorted(match["totals"])) == (
                pk,
                [0, 11],
            )

    def open_matches(self):
        return [
            match for match in self.now["rounds"][-1]["matches"] if match["table"] and not match["winner"]
        ]

    def play(self):
        """One result goes by its route. The others are put straight in, to be quick."""
        first, *others = self.open_matches()
        if self.random.random() < 0.3:
            self.contest.do(f"matches/{first['id']}/", forfeit=self.random.choice((1, 2)))
        else:
            self.contest.enter(first, *self.random.choice(SCORES))
        scores = {match["id"]: self.random.choice(SCORES) for match in others}
        for score in set(scores.values()):
            alike = [pk for pk in scores if scores[pk] == score]
            Match.objects.filter(pk__in=alike).update(points_1=score[0], points_2=score[1])
        self.look()

    def correct(self):
        before = self.now
        match = self.random.choice([match for match in recount.all_matches(before) if match["table"]])
        score = self.random.choice(SCORES)
        response = self.contest.post(f"matches/{match['id']}/", points_1=score[0], points_2=score[1])
        self.look()
        latest = before["rounds"][-1]["matches"]
        if match["stage"] in recount.KNOCKOUT and match not in latest:
            assert (response.status_code == 409) == (match["sides"][score[0] < score[1]] != match["winner"])
        elif match["stage"] != "pools" or latest[0]["stage"] == "pools":
            assert response.status_code == 303
        else:
            self._check_pool_correction(response, match, score)
        assert (self.now == before) if response.status_code == 409 else score_of(self.now, match) == score
        assert pairings(self.now) == pairings(before)

    def _check_pool_correction(self, response, match, score):
        """After the pools: refused if somebody who stayed behind would then rank above one who went on."""
        winner = match["sides"][score[0] < score[1]]
        corrected = {**match, "totals": list(score), "winner": winner, "forfeit": False}
        matches = [corrected if each["id"] == match["id"] else each for each in recount.all_matches(self.now)]
        went_on = {side for each in self.now["rounds"][3]["matches"] for side in each["sides"]}
        would_be = {**self.now, "rounds": [{"matches": matches}]}
        margins = [
            pool[behind]["rank"] - pool[ahead]["rank"]
            for pool in recount.pool_lines(would_be, set(self.gone) - went_on)
            for behind in pool.keys() - went_on
            for ahead in pool.keys() & went_on
        ]
        if min(margins, default=1) < 0:
            assert response.status_code == 409
        elif min(margins, default=1) > 0 and all(each["table"] for each in self.now["rounds"][3]["matches"]):
            assert response.status_code == 303  # With byes, it may change who earns one.

    def undo(self):
        rounds = self.now["rounds"]
        for _tap in range(2):
            self.contest.do(f"rounds/{len(rounds)}/undo/", discard="on")
        self.look()
        assert self.now["rounds"] == rounds[:-1] and not self.now["finished"]


def pairings(export):
    return [(match["id"], match["table"], match["sides"]) for match in recount.all_matches(export)]


def score_of(export, match):
    return next(tuple(each["totals"]) for each in recount.all_matches(export) if each["id"] == match["id"])


@pytest.mark.parametrize(("format", "size"), CASES)
def test_an_evening_agrees_with_a_recount(client, monkeypatch, format, size):
    random = Random(f"{format} {size}")
    monkeypatch.setattr("scoring.contests.actions.rounds.SystemRandom", lambda: random)
    evening = Evening(client, format, size, random)
    while not evening.now["finished"]:
        evening.draw()
        if random.random() < 0.25:
            evening.withdraw()
        if evening.open_matches():
            evening.play()
        if random.random() < 0.3:
            evening.correct()
        if random.random() < 0.08:
            evening.undo()
    recount.check_winners(evening.now)
    assert evening.gone or len(evening.now["rounds"]) == evening.now["planned_rounds"]
    number = len(evening.now["rounds"]) + 1
    assert refusal(evening.contest.post("rounds/", number=number)) == (409, "game-over")
