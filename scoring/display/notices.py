"""What the table should know or decide now: the winner, or a rematch."""

from dataclasses import dataclass
from typing import Self

from scoring.engine import Standing, leader
from scoring.forms.table import sheet_fields
from scoring.game import Game
from scoring.limits import MAX_GAMES, MAX_TARGET
from scoring.series.tally import Tally
from scoring.wording.scripts import reasons_to_go_on
from scoring.wording.terms import score_line

from .component import Component, isolated
from .rivalry import Mark, marks


def next_target(target: int, totals: tuple[int, ...]) -> int | None:
    """The first of 11, 21, 31… that nobody has reached."""
    return next(
        (further for further in range(11, MAX_TARGET + 1, 10) if further > max(target, *totals)), None
    )


def why_it_goes_on(standing: Standing) -> str:
    """Empty unless the target is reached and nobody has won."""
    if not standing.level:
        return ""
    return reasons_to_go_on()["lead" if leader(standing.totals) else "even"]


@dataclass(frozen=True)
class Victory:
    side: int
    name: str
    team: bool
    score: str
    called: bool
    play_on: int | None
    last_hand: tuple[int, int] | None
    """The serial and version of the winning hand, if it is the last on the sheet."""

    @classmethod
    def of(cls, game: Game, side: int) -> Self:
        standing = game.standing
        others = sorted(standing.totals[: side - 1] + standing.totals[side:], reverse=True)
        last = game.hands[-1] if standing.counted == len(game.hands) > 0 else None
        return cls(
            side=side,
            name=isolated(game.names[side - 1]),
            team=game.sheet.seating.teams and any(game.sheet.seating.by_side(game.sheet.players)[side - 1]),
            score=score_line([standing.totals[side - 1], *others]),
            called=standing.called,
            play_on=next_target(game.sheet.target, standing.totals),
            last_hand=(last.serial, last.version) if last else None,
        )


@dataclass(frozen=True)
class Notices(Component):
    template = "scoring/parts/notices.html"
    size = "inner"

    scoring_key: str
    """Empty for a viewer, and when there is nothing to act on."""
    victory: Victory | None
    goes_on: str
    newest_game: str
    """The key of its latest rematch, if it has one."""
    new_series: tuple[tuple[str, str], ...]
    """The fields that start this table afresh, once its series is full."""
    tally: Tally | None
    last_results: tuple[Mark, ...]
    in_a_match: bool

    @classmethod
    def of(cls, game: Game, tally: Tally | None) -> Self:
        """Once a contest's match is closed, `AfterMatch` says all that there is to say."""
        match = game.in_contest
        winner = None if match and match.closed else game.standing.winner
        results = tally.last_results if tally and winner else []
        is_full = winner and game.games_in_series >= MAX_GAMES
        return cls(
            scoring_key=game.key if game.can_score and winner else "",
            victory=Victory.of(game, winner) if winner else None,
            goes_on="" if game.winner else why_it_goes_on(game.standing),
            newest_game=game.in_series.latest_key,
            new_series=tuple(sheet_fields(game.sheet).items()) if is_full else (),
            tally=tally,
            last_results=marks(results, game.names) if len(results) > 1 and len(game.names) == 2 else (),
            in_a_match=bool(match),
        )
