"""A won game in one line, to send to those who were not there."""

from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from scoring.game import Game
from scoring.links import sheet_path
from scoring.names import in_text
from scoring.wording.terms import listed

from .component import Component
from .notices import Victory


@dataclass(frozen=True)
class Result(Component):
    template = "scoring/parts/result.html"

    line: str
    link: str
    """The viewing link, whoever asks."""

    @classmethod
    def of(cls, game: Game, winner: int, origin: str) -> Self:
        victory, totals = Victory.of(game, winner), game.standing.totals
        # In the order of the score's figures.
        ranked = sorted(range(len(totals)), key=lambda index: -totals[index])
        others = listed([in_text(game.names[index]) for index in ranked if index != winner - 1])
        if victory.team:
            words = _("%(names)s win %(score)s against %(others)s %(at_game)s.")
        else:
            words = _("%(name)s wins %(score)s against %(others)s %(at_game)s.")
        name = in_text(game.names[winner - 1])
        values = {"name": name, "names": name, "score": victory.score, "others": others}
        line = words % {**values, "at_game": game.words.played_at}
        if victory.called:
            line += " " + _("The table ended the game early.")
        return cls(line, origin + sheet_path(game.sheet.viewing_key))
