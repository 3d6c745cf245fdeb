"""A series' records, from its games in the order of play. A record stands until it is beaten."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .games import ListedGame

SHORTEST_STREAK = 3
LEAST_MARGIN = 3
LEAST_SCOPAS = 2
"""Anything less happens too often to be a record."""


class Record(NamedTuple):
    size: int
    """Games in a row, points ahead, points behind, or scopas."""
    game: ListedGame
    side: int
    score: Sequence[int] = ()
    """The side's total and its nearest rival's, where the record is a gap between them."""
    seats: Sequence[int] = ()
    """Its holders, where it belongs to players and not to the side."""


def _best(records: Iterable[Record], least: int) -> Record | None:
    return max((each for each in records if each.size >= least), key=lambda each: each.size, default=None)


def _streaks(games: Iterable[ListedGame]) -> Iterator[Record]:
    """Each streak that beats the longest so far. A player's goes over the finished games that they sat in."""
    wins: Counter[str] = Counter()
    longest = SHORTEST_STREAK - 1
    for game in games:
        if not (side := game.summary.winner):
            continue
        players = game.seated
        seats = range(side, game.table.seats + 1, game.table.sides)
        winners = {players[seat - 1] for seat in seats}
        for player in players:
            wins[player] = wins[player] + 1 if player in winners else 0
        if (size := max(wins[player] for player in winners)) > longest:
            longest = size
            yield Record(size, game, side, seats=[seat for seat in seats if wins[players[seat - 1]] == size])


def _margins(games: Iterable[ListedGame]) -> Iterator[Record]:
    for game in games:
        if side := game.summary.winner:
            others = list(game.summary.totals)
            score = (others.pop(side - 1), max(others))
            yield Record(score[0] - score[1], game, side, score)


def _comebacks(games: Iterable[ListedGame]) -> Iterator[Record]:
    for game in games:
        if (side := game.summary.winner) and (score := game.summary.comeback):
            yield Record(score[1] - score[0], game, side, score)


class Records(NamedTuple):
    streak: Record | None
    win: Record | None
    comeback: Record | None
    scopas: Record | None


def _records(streaks: Iterable[Record], won: Sequence[ListedGame], hands: Iterable[Record]) -> Records:
    """It takes two wins to have a biggest one."""
    return Records(
        streak=_best(streaks, SHORTEST_STREAK),
        win=_best(_margins(won), LEAST_MARGIN) if len(won) > 1 else None,
        comeback=_best(_comebacks(won), LEAST_MARGIN),
        scopas=_best(hands, LEAST_SCOPAS),
    )


def series_records(games: Sequence[ListedGame]) -> Records:
    """The most scopas in one hand count as soon as that hand is saved. The rest take a finished game."""
    hands = (Record(most[0], game, most[1]) for game in games if (most := game.summary.most_scopas))
    return _records(_streaks(games), [game for game in games if game.summary.winner], hands)


def _own_streaks(sat: Iterable[tuple[ListedGame, int]]) -> Iterator[Record]:
    wins = 0
    for game, side in sat:
        if game.summary.winner:
            wins = wins + 1 if game.summary.winner == side else 0
            yield Record(wins, game, side)


def own_records(games: Iterable[ListedGame], player: str) -> Records:
    sat = [(game, side) for game in games if (side := game.side_of(player))]
    won = [game for game, side in sat if game.summary.winner == side]
    hands = (
        Record(game.summary.best_hands[side - 1], game, side) for game, side in sat if game.summary.best_hands
    )
    return _records(_own_streaks(sat), won, hands)
