"""A contest on the room's screen: the draw, the scores beside the standings, the bracket, the podium."""

from itertools import chain
from typing import Any, NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from scoring.common.html import isolated
from scoring.common.links import keyed_url
from scoring.common.wording.terms import signed
from scoring.contests.pairing.ranking import Line
from scoring.contests.wording import round_name
from scoring.series.display.room import TABLES_A_PAGE, Rank, RoomTable, current_page

from .lines import ContestPage, MatchLine

RANKS_A_PAGE = 10
POOLS_A_PAGE = 2
NAMES_A_PAGE = 30
BRACKET_ROWS = 8
BRACKET_COLUMNS = 3


class Column(NamedTuple):
    name: str
    matches: tuple[MatchLine, ...]


def _table(line: MatchLine, just_drawn: bool) -> RoomTable:
    caption = _("Table %(number)d") % {"number": line.table}
    if just_drawn and not line.winner:
        return RoomTable(caption, tuple((name, "") for name, _total in line.sides))
    sides = tuple(
        (_("Withdrawal") + f" · {name}" if withdrawn else name, total)
        for (name, total), withdrawn in zip(line.sides, line.withdrawn, strict=True)
    )
    return RoomTable(f"{caption} · {line.state}", sides, line.winner)


def _rank(line: Line, pool: str) -> Rank:
    more = _("Withdrawal") if line.entrant.left else signed(line.difference)
    return Rank(line.rank, line.entrant.name, line.won, more, pool)


def _ranks(page: ContestPage) -> tuple[tuple[Rank, ...], str]:
    pools = [[_rank(line, name) for line in lines] for name, lines in page.standings]
    if len(pools) == 1:
        return current_page(pools[0], RANKS_A_PAGE)
    on_show, page_label = current_page(pools, POOLS_A_PAGE)
    return tuple(chain(*on_show)), page_label


def _to_come(before: tuple[MatchLine, ...]) -> tuple[MatchLine, ...]:
    """A round that is not drawn yet, with those who are through to it."""
    through = [line.sides[line.winner - 1][0] if line.winner else "" for line in before]
    withdrawn = tuple(line.withdrawn[line.winner - 1] if line.winner else False for line in before)
    return tuple(
        MatchLine(0, None, ((through[at], ""), (through[at + 1], "")), None, "", "", withdrawn[at : at + 2])
        for at in range(0, len(before), 2)
    )


def _bracket(page: ContestPage) -> tuple[tuple[Column, ...], str]:
    """The bracket's columns, from the round in play or earlier, and the page of it that is shown."""
    play, last = page.play, page.last_round
    opening = play.knockout[0].round
    first = max(opening, min(play.round, last - BRACKET_COLUMNS + 1))
    columns: list[Column] = []
    for number in range(first, min(last, first + BRACKET_COLUMNS - 1) + 1):
        drawn = (MatchLine.of(play, match) for match in play.of_round(number))
        lines = tuple(line if line.table else line._replace(winner=1) for line in drawn)  # A bye wins.
        if not columns:
            lines, page_label = current_page(lines, BRACKET_ROWS)
        columns.append(Column(round_name(number, last, True), lines or _to_come(columns[-1].matches)))
    return tuple(columns), page_label


def _resting(byes: list[MatchLine]) -> str:
    names = format_html_join(", ", "{}", ([isolated(bye.sides[0][0])] for bye in byes))
    return format_html("{} {}", _("Sitting out:"), names)


def wall_screen(page: ContestPage) -> dict[str, Any]:
    """What series/room.html shows, and what the wall's own template adds to it."""
    play = page.play
    latest = page.round(play.round) if play.round and not page.finished else None
    in_knockout = bool(play.knockout)
    just_drawn = bool(play.in_play) and not any(match.has_score for match in play.of_round(play.round))
    names, names_page = current_page(page.pool_winners if play.round else page.entrants, NAMES_A_PAGE)
    bracket, bracket_page = _bracket(page) if in_knockout and not page.places else ((), "")
    tables, tables_page = current_page(latest.matches if latest and not in_knockout else [], TABLES_A_PAGE)
    ranks, ranks_page = ((), "") if just_drawn or in_knockout else _ranks(page)
    return {
        "address": keyed_url("wall", page.contest.viewing_key),
        "title": page.title,
        "tables": [_table(line, just_drawn) for line in tables],
        "tables_page": names_page or bracket_page or tables_page,
        "ranks_heading": _("Wins, and points difference") if ranks else "",
        "ranks": ranks,
        "ranks_page": ranks_page,
        "foot": _resting(latest.byes) if latest and latest.byes and not in_knockout else "",
        "progress": " · ".join(filter(None, [page.progress, latest and latest.terms])),
        "just_drawn": just_drawn,
        "names": names,
        "bracket": bracket,
        "podium": list(page.podium),
    }
