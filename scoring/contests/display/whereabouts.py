"""Where an entrant plays now, and how it ranks: for its table, and for whoever looks it up by name."""

import unicodedata
from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from scoring.common.html import isolated
from scoring.common.names import player_id
from scoring.contests.pairing.play import Entrant
from scoring.contests.wording import bye_words

from .lines import ContestPage

MOST_FOUND = 8


class Whereabouts(NamedTuple):
    name: str
    where: str
    rank: str


def _where(page: ContestPage, entrant: Entrant, from_table: int | None) -> str:
    match = page.play.match_of(entrant.id)
    if entrant.left:
        return _("Withdrawn from the contest")
    if entrant in page.pool_winners:
        return _("First in pool %(number)d") % {"number": entrant.pool}
    if page.finished:
        place = page.places.get(entrant.id)
        return _("Final place: %(place)d") % {"place": place} if place else _("Out of the contest")
    if not match:
        return _("Out of the contest") if page.play.round else _("On the list")
    if match.second is None:
        return bye_words(match.stage)
    other = page.play.by_id[match.second if entrant.id == match.first else match.first]
    if match.forfeit and match.winner == entrant.id:
        sentence = _("Won by forfeit, against %(name)s")
    elif from_table is None:
        sentence = _("Table %(number)s, against %(name)s")
    elif match.table == from_table:
        sentence = _("Stay here, against %(name)s")
    else:
        sentence = _("Go to table %(number)s, against %(name)s")
    return mark_safe(escape(sentence) % {"number": f"<b>{match.table}</b>", "name": isolated(other.name)})


def _rank(page: ContestPage, entrant: Entrant) -> str:
    for pool, lines in page.standings:
        for line in lines:
            if line.entrant == entrant:
                rank = _("Rank %(rank)d of %(count)d") % {"rank": line.rank, "count": len(lines)}
                return f"{pool} · {rank}" if pool else rank
    return ""


def whereabouts(page: ContestPage, entrant: Entrant, from_table: int | None = None) -> Whereabouts:
    return Whereabouts(entrant.name, _where(page, entrant, from_table), _rank(page, entrant))


def _unaccented(name: str) -> str:
    letters = unicodedata.normalize("NFD", player_id(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def find_entrants(page: ContestPage, typed: str) -> list[Whereabouts]:
    """The entrants whose name has every word that was typed, whatever its case and accents."""
    wanted = _unaccented(typed).split()
    found = [each for each in page.play.entrants if all(word in _unaccented(each.name) for word in wanted)]
    return [whereabouts(page, entrant) for entrant in found[:MOST_FOUND]]
