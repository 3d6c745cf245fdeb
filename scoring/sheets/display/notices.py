"""What the table should know or decide now: the winner, or a rematch."""

from dataclasses import dataclass
from typing import Any, Self

from django.utils.translation import gettext as _

from scoring.common.html import isolated
from scoring.common.limits import MAX_GAMES, MAX_TARGET
from scoring.common.tables import other_pairings, side_names
from scoring.common.wording.scripts import reasons_to_go_on
from scoring.common.wording.terms import score_line
from scoring.engine import leader
from scoring.sheets.forms.table import sheet_fields
from scoring.sheets.game import Game
from scoring.sheets.tally import Tally, marks

from .result import result, story


def next_target(target: int, totals: tuple[int, ...]) -> int | None:
    """The first of 11, 21, 31… that nobody has reached."""
    return next(
        (further for further in range(11, MAX_TARGET + 1, 10) if further > max(target, *totals)), None
    )


def why_it_goes_on(game: Game) -> str:
    """Empty unless the target is reached and nobody has won."""
    standing = game.standing
    if standing.level and leader(standing.totals) and not game.sheet.rules.win_by_two:
        return _("The last hand was played to win by two, so everybody plays another.")
    if standing.level:
        return reasons_to_go_on()["lead" if leader(standing.totals) else "even"]
    if (
        not game.winner
        and game.questions
        and (max(standing.totals) >= game.sheet.target or game.sheet.called_winner)
    ):
        return _("No winner yet: the scorers have a question to answer.")
    return ""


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


def notices(game: Game, wins: Tally | None) -> dict[str, Any]:
    """Once a contest's match is closed, `AfterMatch` says all that there is to say."""
    if not game.winner:
        return {"goes_on": why_it_goes_on(game)}
    if game.result or (game.in_contest and game.in_contest.closed):
        return {}
    victory = Victory.of(game, game.winner)
    if not wins:
        return {"victory": victory, "story": story(game)}
    pairings = other_pairings(game.sheet.seating, game.sheet.players)
    results = wins.last_results
    return {
        "victory": victory,
        "story": story(game),
        "result": result(game, wins, victory.score, victory.team),
        "pairings": [side_names(game.sheet.seating, players) for players in pairings],
        "last_results": marks(results, game.names) if len(results) > 1 and len(game.names) == 2 else (),
        # The fields that start this table afresh, once its series is full.
        "new_series": sheet_fields(game.sheet) if game.games_in_series >= MAX_GAMES else {},
    }
