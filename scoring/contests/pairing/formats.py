"""What each format takes: how many entrants, rounds and tables."""

from collections.abc import Sequence
from math import ceil
from typing import Literal

from .play import Format, Plan, Play

MIN_ENTRANTS = 3
MAX_ENTRANTS = 128
MAX_ROUNDS = 12
POOL_SIZES = range(3, 8 + 1)
USUAL_POOL = 4
BEST_OF = (1, 3, 5)
ENTRANTS = {
    Format.ROUNDS: range(MIN_ENTRANTS, MAX_ENTRANTS + 1),
    Format.ALL: range(MIN_ENTRANTS, 16 + 1),
    Format.POOLS: range(6, MAX_ENTRANTS + 1),
    Format.KNOCKOUT: range(MIN_ENTRANTS, MAX_ENTRANTS + 1),
}


def most_rounds(entrants: int) -> int:
    """The most rounds in which the format `rounds` can always pair everybody with somebody new."""
    return min(MAX_ROUNDS, ceil(entrants / 2))


def knockout_rounds(entrants: int) -> int:
    return max(entrants - 1, 0).bit_length()


def round_robin_rounds(entrants: int) -> int:
    return entrants if entrants % 2 else max(entrants - 1, 0)


def usual_format(entrants: int) -> Format:
    return Format.ALL if entrants <= 6 else Format.ROUNDS


def pool_sizes(plan: Plan, entrants: int) -> list[int]:
    """The largest first. A format without pools has everybody in one."""
    pools = ceil(entrants / (plan.pool_size or USUAL_POOL)) if plan.format is Format.POOLS else 1
    smallest, larger = divmod(entrants, pools or 1)
    return [smallest + 1] * larger + [smallest] * ((pools or 1) - larger)


def first_byes(entrants: int) -> int:
    """How many entrants skip a knockout's first round."""
    return (1 << knockout_rounds(entrants)) - entrants


def first_stage_rounds(plan: Plan, sizes: Sequence[int]) -> int:
    """The rounds before any knockout. The usual number of games each leaves one entrant unbeaten at most."""
    if plan.format is Format.ROUNDS:
        return plan.rounds or min(knockout_rounds(sizes[0]), most_rounds(sizes[0]))
    return 0 if plan.format is Format.KNOCKOUT else max(map(round_robin_rounds, sizes))


def knockout_size(plan: Plan, sizes: Sequence[int]) -> int:
    return sizes[0] if plan.format is Format.KNOCKOUT else plan.places * len(sizes)


def rounds_in(plan: Plan, sizes: Sequence[int]) -> int:
    return first_stage_rounds(plan, sizes) + knockout_rounds(knockout_size(plan, sizes))


def tables_for(plan: Plan, sizes: Sequence[int]) -> int:
    """The most tables that any round takes."""
    going_on = knockout_size(plan, sizes)
    byes = first_byes(going_on) if going_on else 0
    before = 0 if plan.format is Format.KNOCKOUT else sum(size // 2 for size in sizes)
    return max(before, (going_on - byes) // 2, (going_on + byes) // 4)


def misfit(plan: Plan, entrants: int) -> Literal["entrants", "rounds", "qualify"] | None:
    """What keeps this plan from being played by so many."""
    if entrants not in ENTRANTS[plan.format]:
        return "entrants"
    if plan.format is Format.ROUNDS and plan.rounds > most_rounds(entrants):
        return "rounds"
    sizes = pool_sizes(plan, entrants)
    return "qualify" if plan.places > min(sizes) or knockout_size(plan, sizes) == 1 else None


def sizes_of(play: Play) -> list[int]:
    """The pools' sizes: as planned, or as they played round 1. So a later entrant adds no round."""
    if not play.round:
        return pool_sizes(play.plan, len(play.entrants))
    began = {side for match in play.of_round(1) for side in match.sides}
    return [sum(entrant.id in began for entrant in pool) for pool in play.pools()]


def first_stage_end(play: Play) -> int:
    """The number of the last round before any knockout."""
    return play.knockout[0].round - 1 if play.knockout else first_stage_rounds(play.plan, sizes_of(play))


def last_round(play: Play) -> int:
    """The number of the last round. Withdrawals before the knockout may shorten it."""
    if not play.knockout:
        return rounds_in(play.plan, sizes_of(play))
    first = play.knockout[0].round
    return first - 1 + knockout_rounds(2 * len(play.of_round(first)))


def is_finished(play: Play) -> bool:
    return play.ended or (bool(play.round) and play.round == last_round(play) and not play.in_play)


def knockout_comes_next(play: Play) -> bool:
    return first_stage_end(play) <= play.round < last_round(play)


def leaves_the_first_stage(play: Play) -> bool:
    """Whether the next round is the first of the knockout after it."""
    return bool(play.round and not play.knockout and knockout_comes_next(play))
