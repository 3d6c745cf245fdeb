"""Random series, played through the routes, against a recount that knows only each game's export."""

import random
from itertools import accumulate

import pytest

from scoring import models
from scoring.tables import TABLES
from scoring.writes.summaries import rebuild
from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, refusal

NAMES = ("Anna", " anna ", "ANNA", "Beto", "beto", "Chloé", "CHLOÉ ", "Dario", "Nonna", "")


def who(name, seat):
    return name.strip().lower() or f"player {seat}"


def seated(export):
    """Each seat's player and side, in seat order."""
    sides = [side["players"] for side in export["sides"]]
    names = [name for row in zip(*sides, strict=True) for name in row]
    return [(who(name, seat), (seat - 1) % len(sides) + 1) for seat, name in enumerate(names, 1)]


def scopas(export, side):
    return [int(hand["entry"].get(f"scopas_{side}", 0)) for hand in export["hands"] if hand["counted"]]


def recount(exports):
    """The standings, and every candidate for each record: its size, words, holders and game."""
    standings, runs = {}, {}
    feats = {"streak": [], "win": [], "comeback": [], "scopas": []}
    for path, game in exports.items():
        seats, winner, sides = seated(game), game["winner"], range(1, len(game["sides"]) + 1)
        team = {side: [player for player, its in seats if its == side] for side in sides}
        for player in {player for player, _ in seats}:
            own = [side for side in sides if player in team[side]]
            won, played, swept = standings.setdefault(player, (0, 0, 0))
            if winner:
                swept += sum(sum(scopas(game, side)) for side in own)
                standings[player] = (won + (winner in own), played + 1, swept)
                runs[player] = runs.get(player, 0) + 1 if winner in own else 0
        for counts in zip(*(scopas(game, side) for side in sides), strict=True):
            for side, count in enumerate(counts, 1):
                feats["scopas"].append((count, f"{count} scopa{'s' * (count > 1)}", team[side], path))
        if not winner:
            continue
        run = max(runs[player] for player in team[winner])
        feats["streak"].append((run - 1, f"{run} wins", [p for p in team[winner] if runs[p] == run], path))
        totals = [side["total"] for side in game["sides"]]
        own, rival = totals.pop(winner - 1), max(totals)
        feats["win"].append((own - rival, f"{own}–{rival}", team[winner], path))
        points = [hand["points"] for hand in game["hands"] if hand["counted"]]
        for so_far in zip(*map(accumulate, zip(*points, strict=True)), strict=True):
            own, rival = so_far[winner - 1], max(so_far)
            feats["comeback"].append((rival - own, f"from {own}–{rival}", team[winner], path))
    best = {kind: max(found, key=lambda feat: feat[0], default=[0]) for kind, found in feats.items()}
    return standings, {kind: feat[1:] for kind, feat in best.items() if feat[0] > 0}


class Club:
    def __init__(self, client, seed):
        self.random = random.Random(seed)
        self.games = [Sheet.new(client, target=7)]

    def entry(self, game):
        sides = range(1, len(game.export()["sides"]) + 1)
        picks = {point: self.random.choice(sides) for point in ("cards", "denari", "settebello", "primiera")}
        return picks | {f"scopas_{side}": self.random.choice((0, 0, 0, 1, 1, 2, 3)) for side in sides}

    def some_hand(self, game):
        return self.random.choice(
            [*models.Hand.objects.filter(sheet__scoring_key=game.key).order_by("pk"), None]
        )

    def play(self, game):
        for _ in range(self.random.randint(1, 4)):
            if not game.export()["winner"]:
                game.play(self.entry(game))

    def correct(self, game):
        if (hand := self.some_hand(game)) and not hand.removed:
            game.do(f"hands/{hand.serial}/", version=hand.version, **self.entry(game))

    def remove_or_restore(self, game):
        if hand := self.some_hand(game):
            game.do(f"hands/{hand.serial}/{'restore' if hand.removed else 'remove'}/", version=hand.version)

    def end(self, game):
        game.do("end/", winner="none" if game.export()["winner"] else self.random.choice((1, 2)))

    def change(self, game):
        game.do("settings/", player_2=self.random.choice(NAMES), target=self.random.choice((5, 7, 11)))

    def rematch(self, game):
        made = game.rematch()
        if made.path not in [each.path for each in self.games]:
            self.games.append(made)
        self.play(made)

    def line_up(self, game):
        table = TABLES[self.random.choice(("2", "2", "3", "2v2", "2v2v2"))]
        names = {f"player_{n}": name for n, name in enumerate(self.random.sample(NAMES, table.seats), 1)}
        self.games.append(Sheet.at(game.client, game.post("games/", table=table.code, target=7, **names)))
        self.play(self.games[-1])

    def rename(self, game):
        tables = [[player for player, _ in seated(each.export())] for each in self.games]
        old, name = self.random.choice(self.random.choice(tables)), self.random.choice(NAMES[:-1])
        new = who(name, 0)
        answer = game.post("series/names/", player=old.removeprefix("player"), name=name, merge="on")
        if old != new and any(old in table and new in table for table in tables):
            assert refusal(answer) == (422, "invalid")
        else:
            tables = [[new if player == old else player for player in table] for table in tables]
        assert [[player for player, _ in seated(each.export())] for each in self.games] == tables

    def delete(self, game):
        if len(self.games) > 2:
            game.do("delete/")
            self.games.remove(game)

    def step(self):
        often = [self.play, self.rematch, self.line_up] * 2
        rest = [self.correct, self.remove_or_restore, self.end, self.change, self.rename, self.delete]
        self.random.choice(often + rest)(self.random.choice(self.games))


def stored():
    sheets = models.Sheet.objects.order_by("pk").values_list("summary")
    return list(sheets), list(models.Series.objects.values_list("games", "standings"))


def holders(shown, export):
    """The sheet puts a seat's number before a name that sits twice, and calls an unnamed team by its own."""
    if shown.startswith("Team "):
        return [player for player, side in seated(export) if side == int(shown[-1])]
    return [name.split("·")[-1].lower() for name in shown.split(" & ")]


@pytest.mark.parametrize("seed", range(6))
def test_the_page_equals_a_plain_recount(client, seed):
    club = Club(client, seed)
    for _ in range(5):
        for _ in range(8):
            club.step()
        page = SeriesPage(club.random.choice(club.games))
        # The games' dates are seconds apart, and the page's order has its own test.
        exports = {path: Sheet(client, path).export() for path in reversed(page.games)}
        assert exports.keys() == {game.path for game in club.games}
        standings, records = recount(exports)
        assert sorted((name.lower(), *figures) for name, *figures in page.standings) == sorted(
            (player, *figures) for player, figures in standings.items()
        )
        wins = [won for _, won, *_ in page.standings]
        assert wins == sorted(wins, reverse=True)
        shown = page.records.items()
        assert {kind: (feat, holders(by, exports[at]), at) for kind, (feat, by, at) in shown} == records
        kept = stored()
        rebuild(models.Series.objects.get().pk)
        assert stored() == kept
    assert len(records) >= 2
