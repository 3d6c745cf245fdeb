"""Where an entrant plays now, and how it ranks: for its table, and for whoever looks it up by name."""

from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from scoring.common.html import isolated
from scoring.common.names import unaccented
from scoring.contests.pairing.play import Entrant, Match
from scoring.contests.wording import bye_words

from .lines import ContestPage

MOST_FOUND = 8


class Whereabouts(NamedTuple):
    name: str
    where: str
    rank: str


def _match_words(match: Match, entrant: int, from_table: int | None) -> str:
    if match.winner == entrant:
        return (
            _("Won by forfeit, against %(name)s") if match.forfeit else _("Won %(score)s, against %(name)s")
        )
    if match.winner:
        return _("Lost %(score)s, against %(name)s")
    if from_table is None:
        return _("Table %(number)s, against %(name)s")
    if match.table == from_table:
        return _("Stay here, against %(name)s")
    return _("Go to table %(number)s, against %(name)s")


def _where(page: ContestPage, entrant: Entrant, from_table: int | None) -> str:
    play, match = page.play, page.play.match_of(entrant.id)
    if entrant.left:
        return _("Withdrawn from the contest")
    if entrant in page.pool_winners:
        return _("First in pool %(number)d") % {"number": entrant.pool}
    if place := page.places.get(entrant.id):
        return _("Final place: %(place)d") % {"place": place}
    if page.finished or entrant in page.knocked_out or (play.knockout and not match):
        return _("Out of the contest")
    if page.is_between_stages and entrant.id in page.going_on:
        return _("Goes on to the knockout")
    if not match:
        return _("Joins at the next round") if play.round else _("On the list")
    if not (other := match.opponent_of(entrant.id)):
        return bye_words(match.stage)
    own, against = match.totals if entrant.id == match.first else match.totals[::-1]
    figures = {
        "number": f"<b>{match.table}</b>",
        "score": f"{own}–{against}",
        "name": isolated(play.by_id[other].name),
    }
    return mark_safe(escape(_match_words(match, entrant.id, from_table)) % figures)


def _rank(page: ContestPage, entrant: Entrant) -> str:
    for pool, lines in page.standings:
        for line in lines:
            if line.entrant == entrant:
                rank = _("Rank %(rank)d of %(count)d") % {"rank": line.rank, "count": len(lines)}
                return f"{pool} · {rank}" if pool else rank
    return ""


def whereabouts(page: ContestPage, entrant: Entrant, from_table: int | None = None) -> Whereabouts:
    return Whereabouts(entrant.name, _where(page, entrant, from_table), _rank(page, entrant))


def find_entrants(page: ContestPage, typed: str) -> list[Whereabouts]:
    """The entrants whose name has every word that was typed, whatever its case and accents."""
    wanted = unaccented(typed).split()
    found = [each for each in page.entrants if all(word in unaccented(each.name) for word in wanted)]
    return [whereabouts(page, entrant) for entrant in found[:MOST_FOUND]]
