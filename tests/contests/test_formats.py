from dataclasses import replace
from random import Random

import pytest

from scoring.contests.pairing import formats
from scoring.contests.pairing.bracket import first_round
from scoring.contests.pairing.draw import next_round, with_lots
from scoring.contests.pairing.play import Entrant, Format, Match, Plan, Play, Stage, winner_of_bye
from scoring.contests.pairing.ranking import places, standings
from tests.support.seeds import some


def played_out(plan, size, random):
    entrants = tuple(Entrant(pk, str(pk)) for pk in range(1, size + 1))
    play = with_lots(Play(plan, entrants), random)
    while not formats.is_finished(play):
        drawn, matches = next_round(play), []
        assert drawn, f"a dead end after round {play.round}"
        for stage, table, first, second, _forfeit in drawn:
            totals = tuple(random.sample(range(1000), 2))
            winner = (first, second)[totals[1] > totals[0]] if second else winner_of_bye(stage, first)
            matches.append(Match(0, play.round + 1, stage, table, first, second, totals, winner))
        play = replace(play, matches=(*play.matches, *matches))
    return play


@pytest.mark.parametrize("size", range(3, 27))
def test_the_most_rounds_allowed_never_dead_end(size):
    play = played_out(Plan(Format.ROUNDS, formats.most_rounds(size)), size, Random(size))
    assert play.round == min(12, (size + 1) // 2)
    assert len({frozenset(match.sides) for match in play.matches}) == len(play.matches)


@pytest.mark.parametrize(
    "plan",
    [
        *map(Plan, (Format.ALL, Format.POOLS, Format.KNOCKOUT)),
        Plan(Format.ALL, qualify=3),
        Plan(Format.POOLS, pool_size=5, qualify=3, share_third=True),
        Plan(Format.POOLS, pool_size=3, qualify=1),
    ],
)
def test_a_formats_sentence_has_the_rounds_and_tables_that_it_takes(plan):
    for size in some(size for size in range(129) if not formats.misfit(plan, size)):
        play, sizes = played_out(plan, size, Random(size)), formats.pool_sizes(plan, size)
        assert play.round == formats.rounds_in(plan, sizes)
        assert max(match.table or 0 for match in play.matches) == formats.tables_for(plan, sizes)


@pytest.mark.parametrize("places", range(3, 7))
def test_however_many_go_on_no_two_of_a_pool_meet_at_once(places):
    for pools in range(2, 17):
        random = Random(f"{places} {pools}")
        order = [pool for _place in range(places) for pool in random.sample(range(pools), pools)]
        placed = [Entrant(seed, "", pool=pool + 1) for seed, pool in enumerate(order, 1)]
        pairs = first_round(placed)
        assert {first for first, second in pairs if not second} == set(
            range(1, formats.first_byes(len(placed)) + 1)
        )
        assert not [pair for pair in pairs if pair[1] and order[pair[0] - 1] == order[pair[1] - 1]], pools


def test_with_three_in_a_knockout_the_semi_finals_loser_is_third():
    play = played_out(Plan(Format.KNOCKOUT), 3, Random(3))
    semi_final, final = (match for match in play.matches if match.table)
    assert places(play) == {final.winner: 1, final.loser: 2, semi_final.loser: 3}


@pytest.mark.parametrize("pools", range(2, 33))
def test_after_pools_the_best_placed_get_the_byes_and_pool_mates_start_in_opposite_halves(pools):
    order = [*range(pools), *Random(pools).sample(range(pools), pools)]
    placed = [Entrant(seed, "", pool=pool + 1) for seed, pool in enumerate(order, 1)]
    pairs = first_round(placed)
    assert sorted(first for first, second in pairs if not second) == list(
        range(1, 2 * (len(pairs) - pools) + 1)
    )
    upper = [placed[side - 1].pool for pair in pairs[: len(pairs) // 2] for side in pair if side]
    assert sorted(upper) == list(range(1, pools + 1))


def ranks(*results):
    entrants = tuple(Entrant(pk, "", lot=pk) for pk in range(1, 5))
    matches = tuple(Match(0, 1, Stage.ALL, 1, won, lost, (11, 5), won) for won, lost in results)
    [lines] = standings(Play(Plan(Format.ALL), entrants, matches))
    return [(line.entrant.id, line.rank) for line in lines]


def test_their_own_match_parts_exactly_two_who_are_level():
    assert ranks((2, 1), (1, 3), (4, 2)) == [(4, 1), (2, 2), (1, 3), (3, 4)]
    assert ranks((2, 1), (1, 3), (3, 2)) == [(1, 1), (2, 1), (3, 1), (4, 4)]
