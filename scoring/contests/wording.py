"""A contest's formats, rounds and matches, in words."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from scoring.common.wording.terms import listed

from .pairing import formats
from .pairing.play import Format, Match, Play, Stage

POINTS_AN_HOUR = 22
"""A rule of thumb: half an hour for a game to 11."""


def size_limits(entrants: int) -> str:
    message = _(
        "A contest takes from %(least)d to %(most)d entrants, one on each line. This list has %(count)d."
    )
    return message % {"least": formats.MIN_ENTRANTS, "most": formats.MAX_ENTRANTS, "count": entrants}


def format_limits(format: Format, entrants: int) -> str:
    sizes = formats.ENTRANTS[format]
    message = _("This format takes from %(least)d to %(most)d entrants, not %(count)d.")
    message %= {"least": sizes[0], "most": sizes[-1], "count": entrants}
    if entrants in formats.ENTRANTS[Format.ROUNDS]:
        message += " " + _("Choose another format.")
    return message


def still_playing(tables: int) -> str:
    message = ngettext("%(num)d table is still playing.", "%(num)d tables are still playing.", tables)
    return message % {"num": tables}


def format_name(format: Format, rounds: int) -> str:
    match format:
        case Format.ROUNDS:
            return ngettext("%(num)d game each", "%(num)d games each", rounds) % {"num": rounds}
        case Format.ALL:
            return _("Everybody meets everybody")
        case Format.POOLS:
            return _("Pools, then a knockout")
        case Format.KNOCKOUT:
            return _("Knockout")


def _pools(entrants: int) -> str:
    sizes, kinds = formats.pool_sizes(entrants), []
    for size, pools in Counter(sizes).items():
        kind = ngettext("%(num)d pool of %(size)d", "%(num)d pools of %(size)d", pools)
        kinds.append(kind % {"num": pools, "size": size})
    message = _("%(pools)s; the first two of each go on, %(count)d in all.")
    return message % {"pools": listed(kinds), "count": formats.THROUGH_A_POOL * len(sizes)}


def _how_it_is_played(format: Format, entrants: int) -> list[str]:
    odd = entrants % 2 == 1
    match format:
        case Format.ROUNDS:
            rest = _("One entrant sits out each round, which counts as a win.")
            return [_("Winners meet winners, and nobody goes out."), *[rest] * odd]
        case Format.ALL:
            games = _("Each entrant plays %(count)d games.") % {"count": entrants - 1}
            return [games, *[_("One entrant rests in each round.")] * odd]
        case Format.POOLS:
            return [_pools(entrants)]
        case Format.KNOCKOUT:
            byes = formats.first_byes(entrants)
            skip = ngettext(
                "%(num)d entrant skips the first round.", "%(num)d entrants skip the first round.", byes
            )
            return [_("Whoever loses is out."), *[skip % {"num": byes}] * bool(byes)]


def format_sentence(format: Format, entrants: int, rounds: int, target: int) -> str:
    tables, hours = formats.tables_for(format, entrants), max(1, round(rounds * target / POINTS_AN_HOUR))
    figures = (
        ngettext("%(num)d round", "%(num)d rounds", rounds) % {"num": rounds},
        ngettext("%(num)d table", "%(num)d tables", tables) % {"num": tables},
        ngettext("about %(num)d hour", "about %(num)d hours", hours) % {"num": hours},
    )
    return f"{' '.join(_how_it_is_played(format, entrants))} {', '.join(figures)}."


def round_name(number: int, last: int, in_knockout: bool) -> str:
    names = (_("Final"), _("Semi-finals"), _("Quarter-finals")) if in_knockout else ()
    if last - number < len(names):
        return names[last - number]
    return _("Round %(number)d of %(last)d") % {"number": number, "last": last}


def progress(play: Play) -> str:
    if formats.is_finished(play):
        return _("The contest is over")
    if not play.round:
        return _("Before the first round")
    return round_name(play.round, formats.last_round(play), play.matches[-1].in_knockout)


def pool_name(number: int | None) -> str:
    return _("Pool %(number)d") % {"number": number} if number else ""


def match_state(match: Match) -> str:
    if match.forfeit:
        return _("forfeit")
    if match.winner:
        return pgettext("a match", "finished")
    return _("hand %(number)d") % {"number": match.hands + 1} if match.hands else _("no score yet")


def bye_words(stage: Stage) -> str:
    if stage is Stage.ROUNDS:
        return _("No match in this round: it counts as a win")
    return _("Straight to the next round") if stage is Stage.KNOCKOUT else _("No match in this round")


def format_choices(entrants: int, chosen: str, rounds: int, target: int) -> dict[str, Any]:
    """The formats that suit a list, for a form. The usual one is first, and replaces an unsuitable choice."""
    usual, choices = formats.usual_format(entrants), {}
    for format in sorted(Format, key=lambda each: each is not usual):
        if entrants in formats.ENTRANTS[format]:
            length = formats.rounds_in(format, entrants, rounds)
            choices[format] = format_name(format, length), format_sentence(format, entrants, length, target)
    return {"formats": choices, "suggested": usual, "chosen_format": chosen if chosen in choices else usual}
