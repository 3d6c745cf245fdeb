"""What a sheet knows of the contest's match that it belongs to. A match of several games counts games won."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self


def games_to_win(best_of: int) -> int:
    return best_of // 2 + 1


class GamesWon(NamedTuple):
    totals: tuple[int, int]
    winner: int | None
    counted: int
    """How many of the games count. After a correction, the last may have been one too many."""

    @classmethod
    def of(cls, winners: Iterable[int | None], best_of: int) -> Self:
        won, counted = [0, 0], 0
        for counted, side in enumerate(winners, 1):
            if side:
                won[side - 1] += 1
                if won[side - 1] == games_to_win(best_of):
                    return cls((won[0], won[1]), side, counted)
        return cls((won[0], won[1]), None, counted)


def forfeit_totals(had: Sequence[int], winner: int, target: int) -> tuple[int, int]:
    """The score of a match that was given up at `had`. The side `winner` gets the target at least."""
    won = max(target, had[winner - 1])
    lost = min(had[2 - winner], won - 1)
    return (won, lost) if winner == 1 else (lost, won)


class Ruling(NamedTuple):
    """A result that a contest's organiser has entered. It stands over the table's."""

    totals: tuple[int, int]
    winner: int
    forfeit: bool = False

    @classmethod
    def of(cls, match: Any, at_the_table: Sequence[int]) -> Self | None:
        if match.forfeit:
            winner, goal = (
                3 - match.forfeit,
                match.target if match.best_of == 1 else games_to_win(match.best_of),
            )
            return cls(forfeit_totals(at_the_table, winner, goal), winner, forfeit=True)
        if match.points_1 is None:
            return None
        return cls((match.points_1, match.points_2), 1 if match.points_1 > match.points_2 else 2)

    @classmethod
    def of_game(cls, match: Any, on_the_sheet: Sequence[int]) -> Self | None:
        """The ruling, if it is in one game's points."""
        return cls.of(match, on_the_sheet) if match and match.best_of == 1 else None


class InContest(NamedTuple):
    contest: int
    round: int
    table: int
    best_of: int
    number: int
    """Of this game in its match."""
    games: GamesWon
    in_play: int
    """How many of the match's games have no winner."""
    ruling: Ruling | None
    is_past: bool
    """Whether the next round has started, or the contest is finished."""

    @property
    def closed(self) -> bool:
        """To its table: only the organiser changes it now."""
        return self.is_past or bool(self.ruling)

    @property
    def winner(self) -> int | None:
        return self.ruling.winner if self.ruling else self.games.winner

    @property
    def needs_game(self) -> bool:
        return not (self.winner or self.in_play)

    def is_decided_by(self, side: int) -> bool:
        """Whether one more game won gives this side the match."""
        return self.games.totals[side - 1] + 1 >= games_to_win(self.best_of)
