"""Random series, played through the routes, against a recount that knows only each game's export."""

import random
import re
from datetime import UTC, datetime
from itertools import takewhile

import pytest

from scoring import models
from scoring.common.tables import TABLES
from scoring.sheets.actions.rebuild import rebuild, rebuild_outdated
from scoring.sheets.summary import COLUMNS
from tests.support import recount
from tests.support.clock import Clock
from tests.support.hands import sweep
from tests.support.recount import posted_as, seated, who
from tests.support.seeds import share
from tests.support.series_page import SeriesPage
from tests.support.sheets import Sheet, refusal, words

NAMES = ("Anna", " anna ", "ANNA", "Beto", "beto", "Chloé", "CHLOÉ ", "Dario", "Nonna", "")


class Club:
    def __init__(self, client, clock, seed):
        self.random, self.clock = random.Random(seed), clock
        self.games = [Sheet.new(client, target=7)]

    def entry(self, game):
        sides = range(1, len(game.export()["sides"]) + 1)
        picks = {point: self.random.choice(sides) for point in ("cards", "denari", "settebello", "primiera")}
        if self.random.random() < 0.15:
            return {"points_1": 1, "points_2": 4, "scopas_2": 1}
        picks["denari"] = self.random.choice([picks["denari"], "tie"])
        return picks | {f"scopas_{side}": self.random.choice((0, 0, 0, 1, 1, 2, 3)) for side in sides}

    def some_hand(self, game):
        return self.random.choice(
            [*models.Hand.objects.filter(sheet__scoring_key=game.key).order_by("pk"), None]
        )

    def play(self, game):
        for _ in range(self.random.randint(1, 4)):
            self.clock.wait(minutes=5)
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
        answer = game.post("series/names/", player=posted_as(old), name=name, merge="on")
        if old != who(name, 0) and any(old in table and who(name, 0) in table for table in tables):
            assert refusal(answer) == (422, "invalid")
        else:
            assert answer.status_code == 303

    def delete(self, game):
        if len(self.games) > 2:
            game.do("delete/")
            self.games.remove(game)

    def step(self):
        self.clock.wait(hours=self.random.choice((0.1, 0.1, 0.1, 0.1, 1, 3, 5.9, 6, 200)))
        often = [self.play, self.rematch, self.line_up] * 2
        rest = [self.correct, self.remove_or_restore, self.end, self.change, self.rename, self.delete]
        self.random.choice(often + rest)(self.random.choice(self.games))


def stored():
    return list(models.Sheet.objects.order_by("pk").values_list(*COLUMNS))


def feats(page):
    return {kind.removesuffix("-own"): (feat[0], feat[-1]) for kind, feat in page.records.items()}


def check_everybody(sheet, period, games):
    page, standings = SeriesPage(sheet, period=period), recount.standings(games)
    assert {name.lower(): tuple(figures) for name, *figures in page.standings} == standings
    wins = [won for _, won, *_ in page.standings]
    assert wins == sorted(wins, reverse=True)
    for rank, name, won, played, share_won, _, form in page.lines:
        assert (int(rank), form) == (wins.index(int(won)) + 1, recount.form(games, name.lower()))
        assert (
            share_won == "–" if played == "0" else abs(int(share_won) - 100 * int(won) / int(played)) <= 0.5
        )
    assert [paths[::-1] for _, paths in page.evenings][::-1] == [
        list(each) for each in recount.evenings(games)
    ]
    pairs = {frozenset(names.lower().split(" & ")): score for names, score in page.balances("pairs").items()}
    if 'id="rivalry"' not in page.text:
        assert pairs == recount.pairs(games)
        best = recount.records(games, *standings)
        assert {kind: path for kind, (_, path) in feats(page).items()} == {
            kind: best[kind][1] for kind in best
        }


def check_player(sheet, period, games, player):
    page = SeriesPage(sheet, period=period, player=posted_as(player))
    assert feats(page) == recount.records(games, player)
    met = {other: recount.results(games, player, other) for other in recount.standings(games)}
    met = {other: results for other, results in met.items() if results}
    assert {name.lower(): score for name, score in page.balances("opponents").items()} == {
        other: f"{results.count(1)}–{results.count(2)}" for other, results in met.items()
    }
    for other, results in sorted(met.items(), key=lambda item: -len(item[1]))[:2]:
        page = SeriesPage(sheet, period=period, player=posted_as(player), against=posted_as(other))
        assert page.tally.lower() == f"{player} {results.count(1)}–{results.count(2)} {other}"
        assert page.last_results == results[-10:]
        run = len(list(takewhile(results[-1].__eq__, reversed(results)))) if results[-1] else 0
        assert page.streak.lower() == (
            f"{[player, other][results[-1] - 1]} : {run} wins in a row" * (run > 1)
        )
        assert page.bars == recount.bars(games, player, other)
    return len(met)


def check_won_sheets(client, games):
    for path, game in games.items():
        if game["winner"] and game["table"] == "2":
            duels = {at: each for at, each in games.items() if each["table"] == "2"}
            results = recount.results(duels, *(player for player, _ in seated(game)))
            shown = words(client.get(path)).partition("Tonight · ")[2]
            assert re.search(r"\d+–\d+", shown)[0] == f"{results.count(1)}–{results.count(2)}"


@pytest.mark.parametrize("seed", range(share(6)))
def test_every_figure_equals_a_plain_recount(client, monkeypatch, seed):
    clock = Clock(monkeypatch, datetime(2026, 12, 10, tzinfo=UTC))
    club, rivalries = Club(client, clock, seed), 0
    for _ in range(4):
        for _ in range(9):
            club.step()
            kept = stored()
            rebuild(models.Sheet.objects.all())
            assert stored() == kept
        exports = {game.path: game.export() for game in club.games}
        in_use = {at: game for at, game in exports.items() if recount.is_in_use(game, clock.now)}
        games = dict(sorted(in_use.items(), key=lambda item: recount.sitting(item[1])[0]))
        periods = {
            "all": games,
            "year": {
                at: game
                for evening in recount.evenings(games)
                if recount.sitting(next(iter(evening.values())))[0].year == clock.now.year
                for at, game in evening.items()
            },
            "tonight": recount.tonight(games, clock.now),
        }
        sheet = club.random.choice(club.games)
        for period, its_games in periods.items():
            check_everybody(sheet, period, its_games)
            for player in sorted(recount.standings(its_games))[:2]:
                rivalries += check_player(sheet, period, its_games, player)
        check_won_sheets(client, periods["tonight"])
    assert rivalries


def test_series_that_are_derived_together_keep_their_own_games(client, monkeypatch):
    monkeypatch.setattr("scoring.sheets.actions.rebuild.SHEETS_AT_ONCE", 2)
    firsts = [Sheet.new(client, player_1=name) for name in ("Anna", "Chloé", "Dario")]
    for index, sheet in enumerate(firsts):
        sheet.play(*[sweep(1 + index % 2)] * 3).rematch().play(sweep(1, scopas=index))
    kept = stored()
    models.Sheet.objects.update(
        summary="", summary_version=0, lineup="", winner=None, was_won=False, won_at=None
    )
    rebuild_outdated()
    assert stored() == kept
