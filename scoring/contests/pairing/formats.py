"""What each format takes: how many entrants, rounds and tables."""

from math import ceil

from .play import Format, Play

MIN_ENTRANTS = 3
MAX_ENTRANTS = 128
MAX_ROUNDS = 12
POOL_ROUNDS = 3
THROUGH_A_POOL = 2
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
    return (entrants - 1).bit_length()


def usual_rounds(entrants: int) -> int:
    """Enough rounds to leave one entrant unbeaten at most."""
    return min(knockout_rounds(entrants), most_rounds(entrants))


def usual_format(entrants: int) -> Format:
    return Format.ALL if entrants <= 6 else Format.ROUNDS


def pool_sizes(entrants: int) -> list[int]:
    pools = ceil(entrants / 4)
    of_three = 4 * pools - entrants
    return [4] * (pools - of_three) + [3] * of_three


def first_byes(entrants: int) -> int:
    """How many entrants skip a knockout's first round."""
    return (1 << knockout_rounds(entrants)) - entrants


def rounds_in(format: Format, entrants: int, planned: int) -> int:
    match format:
        case Format.ROUNDS:
            return min(planned or usual_rounds(entrants), most_rounds(entrants))
        case Format.ALL:
            return entrants if entrants % 2 else entrants - 1
        case Format.POOLS:
            return POOL_ROUNDS + knockout_rounds(THROUGH_A_POOL * len(pool_sizes(entrants)))
        case Format.KNOCKOUT:
            return knockout_rounds(entrants)


def tables_for(format: Format, entrants: int) -> int:
    """The most tables that any round takes."""
    if format is Format.POOLS:
        return sum(size // 2 for size in pool_sizes(entrants))
    if format is Format.KNOCKOUT:
        byes = first_byes(entrants)
        return max((entrants - byes) // 2, (entrants + byes) // 4)
    return entrants // 2


def last_round(play: Play) -> int:
    """The number of the last round. Withdrawals in the pools may shorten the planned knockout."""
    knockout = [match for match in play.matches if match.in_knockout]
    if not knockout:
        return rounds_in(play.format, len(play.entrants), play.planned_rounds)
    first = knockout[0].round
    return first - 1 + knockout_rounds(2 * len(play.of_round(first)))


def is_finished(play: Play) -> bool:
    return play.ended or (play.round == last_round(play) and not play.in_play)
