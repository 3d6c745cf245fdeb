"""A series' records, from its games in the order of play. A record stands until it is beaten."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scoring.common.names import seated

from .games import Listed

SHORTEST_STREAK = 2


class Record(NamedTuple):
    size: int
    """Games in a row, points ahead, points behind, or scopas."""
    game: Listed
    side: int
    score: Sequence[int] = ()
    """The side's total and its nearest rival's, where the record is a gap between them."""
    seats: Sequence[int] = ()
    """Its holders, where it belongs to players and not to the side."""


def _best(records: Iterable[Record]) -> Record | None:
    return max((each for each in records if each.size > 0), key=lambda each: each.size, default=None)


def _streaks(games: Iterable[Listed]) -> Iterator[Record]:
    """A player's streak goes over the finished games that they sat in."""
    wins: Counter[str] = Counter()
    longest = SHORTEST_STREAK - 1
    for game in games:
        if not (side := game.summary.winner):
            continue
        players = seated(game.players)
        seats = range(side, game.table.seats + 1, game.table.sides)
        winners = {players[seat - 1] for seat in seats}
        for player in players:
            wins[player] = wins[player] + 1 if player in winners else 0
        if (size := max(wins[player] for player in winners)) > longest:
            longest = size
            yield Record(size, game, side, seats=[seat for seat in seats if wins[players[seat - 1]] == size])


def longest_streak(games: Iterable[Listed]) -> Record | None:
    """Its game is the one that brought it to that length."""
    return _best(_streaks(games))


def _margins(games: Iterable[Listed]) -> Iterator[Record]:
    for game in games:
        if side := game.summary.winner:
            others = list(game.summary.totals)
            score = (others.pop(side - 1), max(others))
            yield Record(score[0] - score[1], game, side, score)


def biggest_win(games: Iterable[Listed]) -> Record | None:
    return _best(_margins(games))


def best_comeback(games: Iterable[Listed]) -> Record | None:
    return _best(
        Record(score[1] - score[0], game, side, score)
        for game in games
        if (side := game.summary.winner) and (score := game.summary.comeback)
    )


def most_scopas(games: Iterable[Listed]) -> Record | None:
    """In one hand. It counts as soon as that hand is saved."""
    return _best(Record(most[0], game, most[1]) for game in games if (most := game.summary.most_scopas))


class Records(NamedTuple):
    streak: Record | None
    win: Record | None
    comeback: Record | None
    scopas: Record | None


def series_records(games: Sequence[Listed]) -> Records:
    return Records(longest_streak(games), biggest_win(games), best_comeback(games), most_scopas(games))


def _own_streaks(sat: Iterable[tuple[Listed, int]]) -> Iterator[Record]:
    wins = 0
    for game, side in sat:
        if game.summary.winner:
            wins = wins + 1 if game.summary.winner == side else 0
            if wins >= SHORTEST_STREAK:
                yield Record(wins, game, side)


def own_records(games: Iterable[Listed], player: str) -> Records:
    sat = [(game, side) for game in games if (side := game.side_of(player))]
    won = [game for game, side in sat if game.summary.winner == side]
    hands = (
        Record(game.summary.best_hands[side - 1], game, side) for game, side in sat if game.summary.best_hands
    )
    return Records(_best(_own_streaks(sat)), biggest_win(won), best_comeback(won), _best(hands))
