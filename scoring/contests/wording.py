"""A contest's formats, rounds and matches, in words."""

from collections import Counter
from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from scoring.common.wording.terms import listed

from .pairing import formats
from .pairing.play import Format, Match, Plan, Play, Stage

POINTS_AN_HOUR = 22
"""A rule of thumb: half an hour for a game to 11."""


def too_many(entrants: int) -> str:
    message = _("A contest takes %(most)d entrants at most. That would make %(count)d.")
    return message % {"most": formats.MAX_ENTRANTS, "count": entrants}


def why_not(plan: Plan, entrants: int) -> str:
    """Why so many cannot play by this plan. Empty if they can."""
    match formats.misfit(plan, entrants):
        case "entrants" if entrants < formats.MIN_ENTRANTS:
            return _("A contest needs %(least)d entrants at least.") % {"least": formats.MIN_ENTRANTS}
        case "entrants":
            sizes = formats.ENTRANTS[plan.format]
            message = _("This format takes from %(least)d to %(most)d entrants, not %(count)d.")
            message %= {"least": sizes[0], "most": sizes[-1], "count": entrants}
            return message + " " + _("Choose another format.")
        case "rounds":
            message = _("With %(entrants)d entrants, enter from 1 to %(most)d games each.")
            message %= {"entrants": entrants, "most": formats.most_rounds(entrants)}
            is_small = entrants in formats.ENTRANTS[Format.ALL]
            return message + (" " + _("For more, let everybody meet everybody.") if is_small else "")
        case "qualify":
            pools = formats.pool_sizes(plan, entrants)
            message = _(
                "With %(entrants)d entrants, the number who go on must be from %(least)d to %(most)d."
            )
            return message % {"entrants": entrants, "least": 1 if len(pools) > 1 else 2, "most": min(pools)}
    return ""


def still_playing(tables: int) -> str:
    message = ngettext("%(num)d table is still playing.", "%(num)d tables are still playing.", tables)
    return message % {"num": tables}


def format_name(plan: Plan, entrants: int) -> str:
    match plan.format:
        case Format.POOLS:
            return _("Pools, then a knockout")
        case Format.KNOCKOUT:
            return _("Knockout")
        case Format.ALL:
            name = _("Everybody meets everybody")
        case Format.ROUNDS if games := formats.first_stage_rounds(plan, [entrants]):
            name = ngettext("%(num)d game each", "%(num)d games each", games) % {"num": games}
        case _:
            name = _("A few games each")
    return _("%(format)s, then a knockout") % {"format": name} if plan.places else name


def best_go_on(count: int) -> str:
    return _("The best %(count)d go on") % {"count": count}


def _pools(plan: Plan, sizes: list[int]) -> str:
    kinds = []
    for size, pools in sorted(Counter(sizes).items(), reverse=True):
        kind = ngettext("%(num)d pool of %(size)d", "%(num)d pools of %(size)d", pools)
        kinds.append(kind % {"num": pools, "size": size})
    message = ngettext(
        "%(pools)s; %(num)d from each goes on, %(count)d in all.",
        "%(pools)s; %(num)d from each go on, %(count)d in all.",
        plan.places,
    )
    return message % {"pools": listed(kinds), "num": plan.places, "count": plan.places * len(sizes)}


def _how_it_is_played(plan: Plan, sizes: list[int]) -> Iterator[str]:
    entrants = sum(sizes)
    match plan.format:
        case Format.ROUNDS:
            yield (
                _("Winners meet winners.") if plan.places else _("Winners meet winners, and nobody goes out.")
            )
            if entrants % 2:
                yield _("One entrant sits out each round, which counts as a win.")
        case Format.ALL:
            yield _("Each entrant plays %(count)d games.") % {"count": entrants - 1}
            if entrants % 2:
                yield _("One entrant rests in each round.")
        case Format.POOLS:
            yield _pools(plan, sizes)
        case Format.KNOCKOUT:
            yield _("Whoever loses is out.")
            if byes := formats.first_byes(entrants):
                yield ngettext(
                    "%(num)d entrant skips the first round.", "%(num)d entrants skip the first round.", byes
                ) % {"num": byes}
    if plan.places and plan.format is not Format.POOLS:
        yield best_go_on(plan.places) + "."
    if plan.share_third and formats.knockout_size(plan, sizes) > 3:
        yield _("Third place is shared.")
    if plan.seeded:
        yield _("The list’s order replaces the draw.")


def format_sentence(plan: Plan, sizes: list[int], target: int) -> str:
    rounds, tables = formats.rounds_in(plan, sizes), formats.tables_for(plan, sizes)
    hours = max(1, round(rounds * target / POINTS_AN_HOUR))
    figures = (
        ngettext("%(num)d round", "%(num)d rounds", rounds) % {"num": rounds},
        ngettext("%(num)d table", "%(num)d tables", tables) % {"num": tables},
        ngettext("about %(num)d hour", "about %(num)d hours", hours) % {"num": hours},
    )
    return f"{' '.join(_how_it_is_played(plan, sizes))} {', '.join(figures)}."


def start_words(number: int, last: int, in_knockout: bool) -> str:
    named = (_("Start the final"), _("Start the semi-finals"), _("Start the quarter-finals"))
    if in_knockout and number > 1 and last - number < len(named):
        return named[last - number]
    return _("Start round %(number)d") % {"number": number}


def best_of_words(games: int) -> str:
    return _("One game") if games == 1 else _("Best of %(count)d") % {"count": games}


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
    return round_name(play.round, formats.last_round(play), bool(play.knockout))


def pool_name(number: int | None) -> str:
    return _("Pool %(number)d") % {"number": number} if number else ""


def match_state(match: Match) -> str:
    if match.forfeit:
        return _("forfeit")
    if match.winner:
        return pgettext("a match", "finished")
    if match.best_of > 1 and match.hands:
        return _("game %(number)d") % {"number": sum(match.totals) + 1}
    return _("hand %(number)d") % {"number": match.hands + 1} if match.hands else _("no score yet")


def bye_words(stage: Stage) -> str:
    if stage is Stage.ROUNDS:
        return _("No match in this round: it counts as a win")
    return _("Straight to the next round") if stage is Stage.KNOCKOUT else _("No match in this round")


def format_choices(plan: Plan, entrants: int, target: int) -> dict[Format, tuple[str, str]]:
    """Each format's name and sentence: the usual one, those that suit so many, and the plan's own."""
    usual, choices = formats.usual_format(entrants), {}
    is_short = entrants < formats.MIN_ENTRANTS
    for format in sorted(Format, key=lambda each: (each is not usual, each is Format.ALL)):
        own = plan._replace(format=format, qualify=plan.qualify if format is plan.format else 0)
        if is_short:
            choices[format] = format_name(own, 0), ""
        elif entrants in formats.ENTRANTS[format] or format is plan.format:
            sentence = why_not(own, entrants) or format_sentence(
                own, formats.pool_sizes(own, entrants), target
            )
            choices[format] = format_name(own, entrants), sentence
    return choices
