"""Seeded evenings of every format, size and option, with what goes wrong in one, against a plain recount."""

import csv
from random import Random

import pytest

from scoring.models import Match
from tests.support import contest_recount as recount
from tests.support.contests import Contest, by_name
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


def own_format(format, size, random):
    """Options that suit so many."""
    pool_size = random.randint(3, 8)
    pools = -(-size // pool_size) if format == "pools" else 1
    qualify = random.randint(1 if pools > 1 else 2, size // pools)
    switches = {field: random.choice(("on", "")) for field in ("seeded", "share_third")}
    return {"pool_size": pool_size, "qualify": qualify, **switches}


def scores_of(match):
    needed = recount.forfeit_score(match)
    return SCORES if match["best_of"] == 1 else ((needed, 0), (1, needed))


class Evening:
    def __init__(self, client, format, size, random, options):
        rounds = (size + 1) // 2 if size <= 13 else 3
        self.contest = Contest.new(client, size, format=format, rounds=rounds, **options)
        self.random, self.gone, self.is_plain = random, [], not options
        self.now = self.contest.export()

    def look(self):
        self.now = self.contest.export()
        recount.check_standings(self.now)

    def _settled_ties(self):
        through = []
        for pool in recount.pool_lines(self.now, self.gone):
            ranks = [line["rank"] for line in pool.values()]
            last = recount.places_on(self.now)
            if len(ranks) > last and ranks[last - 1] == ranks[last]:
                level = [pk for pk, line in pool.items() if line["rank"] == ranks[last]]
                through += self.random.sample(level, ranks[:last].count(ranks[last]))
        return through

    def draw(self):
        before, number = self.now, len(self.now["rounds"]) + 1
        leaves_pools = recount.leaves_first_stage(before)
        through = self._settled_ties() if leaves_pools else []
        if through:
            assert refusal(self.contest.post("rounds/", number=number)) == (422, "invalid")
        stages = {match["stage"] for match in recount.all_matches(before)}
        in_knockout = leaves_pools or "knockout" in stages or before["format"] == "knockout"
        stuck = (
            before["format"] == "rounds" and not in_knockout and not recount.possible_byes(before, self.gone)
        )
        left = sum(
            min(len(pool), recount.places_on(before)) for pool in recount.pool_lines(before, self.gone)
        )
        if stuck or (leaves_pools and left < 2):
            assert self.gone and self.contest.post("rounds/", number=number).status_code == 409
            self.contest.do("finish/")
            return self.look()
        terms = {}
        if not self.is_plain and self.random.random() < 0.4:
            terms = {
                "target": self.random.choice((9, 21)),
                "best_of": self.random.choice((1, 3, 5)) if in_knockout else 1,
            }
        for _tap in range(2):
            self.contest.start(number, through=" ".join(map(str, through)), **terms)
        self.look()
        held = terms or ([{"target": 11, "best_of": 1}, *recount.all_matches(before)])[-1]
        for match in self.now["rounds"][-1]["matches"]:
            assert (match["target"], match["best_of"]) == (held["target"], held["best_of"])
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
                [0, recount.forfeit_score(match)],
            )

    def come_late(self):
        before = self.now
        latest, number = before["rounds"][-1]["matches"], len(before["rounds"])
        byes = [match["sides"][0] for match in latest if not match["table"]]
        if latest[0]["stage"] == "rounds":
            has_seat = bool(self.open_matches() and set(byes) - set(self.gone))
            may_join = has_seat or number < before["chosen_rounds"]
        else:
            may_join = has_seat = number == 1 and bool(byes)
        response = self.contest.post("entrants/", name=f"Late {self.random.randrange(10**6)}")
        self.look()
        if len(before["entrants"]) == 128 or not may_join:
            assert response.status_code in (409, 422) and self.now == before
        else:
            assert recount.check_latecomer(before, self.now, self.now["entrants"][-1]["id"]) == has_seat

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
            self.contest.enter(first, *self.random.choice(scores_of(first)))
        scores = {match["id"]: self.random.choice(scores_of(match)) for match in others}
        for score in set(scores.values()):
            alike = [pk for pk in scores if scores[pk] == score]
            Match.objects.filter(pk__in=alike).update(points_1=score[0], points_2=score[1])
        self.look()

    def correct(self):
        before = self.now
        match = self.random.choice([match for match in recount.all_matches(before) if match["table"]])
        score = self.random.choice(scores_of(match))
        response = self.contest.post(f"matches/{match['id']}/", points_1=score[0], points_2=score[1])
        self.look()
        latest = before["rounds"][-1]["matches"]
        if match["stage"] in recount.KNOCKOUT and match not in latest:
            assert (response.status_code == 409) == (match["sides"][score[0] < score[1]] != match["winner"])
        elif match["stage"] in recount.KNOCKOUT or latest[0]["stage"] not in recount.KNOCKOUT:
            assert response.status_code == 303
        else:
            self._check_pool_correction(response, match, score)
        assert (self.now == before) if response.status_code == 409 else score_of(self.now, match) == score
        assert pairings(self.now) == pairings(before)

    def _check_pool_correction(self, response, match, score):
        """Refused if somebody who stayed in the first stage would then rank above one who went on."""
        winner = match["sides"][score[0] < score[1]]
        corrected = {**match, "totals": list(score), "winner": winner, "forfeit": False}
        matches = [corrected if each["id"] == match["id"] else each for each in recount.all_matches(self.now)]
        opening = next(
            each["matches"] for each in self.now["rounds"] if each["matches"][0]["stage"] == "knockout"
        )
        went_on = {side for each in opening for side in each["sides"]}
        would_be = {**self.now, "rounds": [{"matches": matches}]}
        margins = [
            pool[behind]["rank"] - pool[ahead]["rank"]
            for pool in recount.pool_lines(would_be, set(self.gone) - went_on)
            for behind in pool.keys() - went_on
            for ahead in pool.keys() & went_on
        ]
        if min(margins, default=1) < 0:
            assert response.status_code == 409
        elif min(margins, default=1) > 0 and all(each["table"] for each in opening):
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


@pytest.mark.parametrize(
    ("format", "size", "is_own"),
    [*((*case, False) for case in CASES), *((*case, True) for case in CASES if case[1] != 127)],
)
def test_an_evening_agrees_with_a_recount(client, monkeypatch, format, size, is_own):
    random = Random(f"{format} {size} {is_own}")
    monkeypatch.setattr("scoring.contests.actions.rounds.SystemRandom", lambda: random)
    evening = Evening(client, format, size, random, own_format(format, size, random) if is_own else {})
    while not evening.now["finished"]:
        evening.draw()
        if random.random() < 0.25:
            evening.withdraw()
        if not evening.now["finished"] and random.random() < 0.4:
            evening.come_late()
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
    _headings, *rows = csv.reader(evening.contest.get("season.csv").text.splitlines())
    season = {name.lstrip("'"): list(map(int, figures)) for _rank, name, *figures in rows}
    assert season == recount.season([evening.now])
    assert list(season.values()) == sorted(season.values(), key=lambda line: line[:2], reverse=True)
    if is_own and size <= 20:
        assert by_name(Contest.imported(client, evening.now).export()) == by_name(evening.now)
