"""A won game, for those who were not there: its story in a line, its text and its picture."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.common.names import in_text
from scoring.common.wording.terms import listed, score_line
from scoring.sheets.game import Game
from scoring.sheets.summary import Summary
from scoring.sheets.tally import Tally, Wins

from .picture import Row, picture

LEAST_COMEBACK = 3
"""Points behind."""
MANY_SCOPAS = 3
LONG_GAME = 3
"""Hands."""


def story(game: Game) -> str:
    """The most telling of what is true. Hands written as points may hide scopas, and a lead that changed."""
    summary, side = Summary.of(game), (game.winner or 1) - 1
    own, behind = summary.totals[side], summary.comeback
    margin = own - max(total for other, total in enumerate(summary.totals) if other != side)
    if game.standing.called:
        return _("The table ended the game early.")
    if behind and behind[1] - behind[0] >= LEAST_COMEBACK:
        return _("A comeback from %(score)s.") % {"score": score_line(behind)}
    if margin > 1 and not summary.written:
        if (scopas := summary.best_hands[side]) >= MANY_SCOPAS:
            return _("With %(sweeps)s in one hand.") % {"sweeps": game.words.count(scopas)}
        if not behind and game.standing.counted >= LONG_GAME:
            return _("Never behind, from the first hand to the last.")
    return ngettext("Won by %(count)d point.", "Won by %(count)d points.", margin) % {"count": margin}


def _tally(label: str, wins: list[Wins]) -> str:
    if sum(each.won for each in wins) < 2:
        return ""
    return f"{label} {', '.join(f'{in_text(each.name)} {each.won}' for each in wins)}"


def result(game: Game, wins: Tally, score: str, is_team: bool) -> dict[str, Any]:
    totals, winner, line = game.standing.totals, game.winner or 1, story(game)
    in_order_of_score = sorted(range(len(totals)), key=lambda index: -totals[index])
    others = listed([in_text(game.names[index]) for index in in_order_of_score if index != winner - 1])
    name = in_text(game.names[winner - 1])
    values = {"name": name, "names": name, "score": score, "others": others, "at_game": game.words.played_at}
    if is_team:
        title, text = _("%(names)s win!"), _("%(names)s win %(score)s against %(others)s %(at_game)s.")
    else:
        title, text = _("%(name)s wins!"), _("%(name)s wins %(score)s against %(others)s %(at_game)s.")
    sides = enumerate(zip(game.names, totals, strict=True), 1)
    rows = [Row(name, total, side, leads=side == winner) for side, (name, total) in sides]
    tallies = [_tally(_("That evening:"), wins.tonight), _tally(_("Games won:"), wins.in_all)]
    return {
        "text": f"{text % values} {line}",
        "picture": picture(title % values, [game.words.name], rows, [line, *tallies]),
    }
