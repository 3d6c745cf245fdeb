"""Seeded contests of every format: giving a match up is never better than losing it."""

from dataclasses import replace
from math import inf
from random import Random

import pytest

from scoring.contests.pairing.draw import next_round, with_lots
from scoring.contests.pairing.formats import ENTRANTS, is_finished, leaves_the_first_stage
from scoring.contests.pairing.play import Entrant, Format, Match, Plan, Play, winner_of_bye
from scoring.contests.pairing.pools import ties
from scoring.contests.pairing.ranking import places, standings
from scoring.sheets.match import forfeit_totals
from tests.support.seeds import share

TARGET = 11


def given_up(match, had):
    totals = forfeit_totals(had, match.sides.index(match.winner) + 1, TARGET)
    return match._replace(totals=totals, forfeit=True)


def played(drawn, number, random):
    match = Match(0, number, drawn.stage, drawn.table, drawn.first, drawn.second)
    if match.is_bye:
        return match._replace(winner=winner_of_bye(drawn.stage, drawn.first))
    side = 3 - drawn.forfeit if drawn.forfeit else random.choice((1, 2))
    score = (random.choice((11, 11, 16)), random.choice((0, 9, 10)))
    match = match._replace(totals=score if side == 1 else score[::-1], winner=match.sides[side - 1])
    return given_up(match, (0, 0)) if drawn.forfeit or random.random() < 0.1 else match


def whole_contest(format, size, random):
    play = with_lots(Play(Plan(format), tuple(Entrant(pk, str(pk)) for pk in range(1, size + 1))), random)
    while not is_finished(play):
        level = ties(play) if leaves_the_first_stage(play) else ()
        drawn = next_round(play, [each.id for tie in level for each in tie.level[: tie.places]])
        matches = (*play.matches, *(played(each, play.round + 1, random) for each in drawn))
        leaving = random.randint(1, 5 * size)
        entrants = (
            each._replace(left=play.round + 1) if each.id == leaving else each for each in play.entrants
        )
        play = replace(play, entrants=tuple(entrants), matches=matches, ended=not drawn)
    return play


def rank_and_place(play, entrant):
    rank = next(line.rank for pool in standings(play) for line in pool if line.entrant.id == entrant)
    return rank, places(play).get(entrant, inf)


@pytest.mark.parametrize("format", Format)
def test_turning_a_loss_into_a_forfeit_never_improves_a_place(format):
    random, tried = Random(format.value), 0
    for size in [size for size in range(3, 13) if size in ENTRANTS[format]] * share(4):
        play = whole_contest(format, size, random)
        for at, match in enumerate(play.matches):
            if match.is_bye or match.forfeit:
                continue
            rank, place = rank_and_place(play, match.loser)
            # Given up before the first hand, midway, at the very end, and while in the lead.
            for had in ((0, 0), [total // 2 for total in match.totals], match.totals, match.totals[::-1]):
                matches = (*play.matches[:at], given_up(match, had), *play.matches[at + 1 :])
                new_rank, new_place = rank_and_place(replace(play, matches=matches), match.loser)
                assert new_rank >= rank and new_place >= place, (size, match, had)
                tried += 1
    assert tried > share(500)
