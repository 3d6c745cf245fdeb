"""contest.json, contest.csv and season.csv. None holds a key."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from scoring.common.downloads import BYTE_ORDER_MARK, Row, as_text
from scoring.engine import HouseRules
from scoring.models import Contest, Sheet
from scoring.sheets.files.csv_export import FORMULA_AFTER_SEPARATOR
from scoring.sheets.files.json_export import game_document, members
from scoring.sheets.queries import game_of

from .pairing.formats import is_finished, last_round
from .pairing.play import Format, Match, Play
from .pairing.ranking import places, standings, winners
from .pairing.season import SeasonLine
from .wording import bye_words

FORMULA = re.compile(r"\W*[=+@#＝＋＠－-]")
TRUTH_VALUES = {"true", "false", "vrai", "faux", "vero", "falso", "verdadero"}


def _match(match: Match, sheets: Sequence[Sheet]) -> dict[str, Any]:
    """Its games are as their table scored them, whatever the desk has entered."""
    return {
        "id": match.id,
        "table": match.table,
        "stage": match.stage,
        "sides": [match.first, match.second],
        "totals": match.totals,
        "winner": match.winner,
        "forfeit": match.forfeit,
        "entered": match.entered,
        "walkover": match.walkover,
        "target": match.target,
        "best_of": match.best_of,
        "games": (game_document(game_of(sheet)) for sheet in sheets if sheet.match_id == match.id),
    }


def contest_json(contest: Contest, play: Play) -> Iterator[str]:
    rules, final = HouseRules.from_code(contest.house_rules), places(play)
    sheets = list(Sheet.objects.filter(match__in=[match.id for match in play.matches]).order_by("pk"))
    document = {
        "title": contest.title,
        "format": play.format,
        "planned_rounds": last_round(play),
        "chosen_format": contest.format or None,
        "chosen_rounds": contest.rounds,
        "pool_size": contest.pool_size or None,
        "qualify": contest.qualify or None,
        "share_third": contest.share_third,
        "seeded": contest.seeded,
        "game": rules.game,
        "target": contest.target,
        "house_rules": rules.chosen,
        "entrants": [
            {
                "id": each.id,
                "name": each.name,
                "pool": each.pool,
                "withdrawn": bool(each.left),
                "withdrawal": each.left,
                "lot": each.lot,
                "place": final.get(each.id),
            }
            for each in play.entrants
        ],
        "rounds": [
            {"number": number, "matches": [_match(match, sheets) for match in play.of_round(number)]}
            for number in range(1, play.round + 1)
        ],
        "standings": [
            {
                "id": line.entrant.id,
                "rank": line.rank,
                "won": line.won,
                "scored": line.scored,
                "conceded": line.conceded,
                "given_up": line.given_up,
                "withdrawn": bool(line.entrant.left),
            }
            for pool in standings(play)
            for line in pool
        ],
        "ended": play.ended,
        "finished": is_finished(play),
        "winners": winners(play),
    }
    yield "{\n"
    yield from members(document)
    yield "\n}\n"


def _name_cell(name: str) -> str:
    """An apostrophe keeps a name as text. No language writes a date or a number without a numeral, so
    every name that has one gets it: "14 juillet", "May 5" and "1e5" alike."""
    may_convert = any(map(str.isnumeric, name)) or FORMULA.match(name) or name.lower() in TRUTH_VALUES
    guarded = FORMULA_AFTER_SEPARATOR.sub(r"\1'", name)
    return f"'{guarded}" if may_convert else guarded


def _round_cells(play: Play, match: Match | None, entrant: int) -> Row:
    if not match:
        return [None] * 4
    won = (_("yes") if match.winner == entrant else _("no")) if match.winner else None
    if not (other := match.opponent_of(entrant)):
        return [None, None, None, won]
    totals = match.totals if entrant == match.first else match.totals[::-1]
    return [_name_cell(play.by_id[other].name), *totals, won]


def _remark(match: Match | None, entrant: int) -> str | None:
    """Why a match was not played out."""
    if match and match.is_bye:
        return bye_words(match.stage)
    if match and match.forfeit:
        return _("Won by forfeit") if match.winner == entrant else _("Lost by forfeit")
    return None


def contest_csv(play: Play, separator: str) -> str:
    """A row for each entrant, with four columns for each round, and then a remark on each round."""
    numbers, final = range(1, play.round + 1), places(play)
    points = (_("Points for"), _("Points against"))
    headings: Row = [_("Final place"), _("Entrant"), _("Pool")]
    headings += [_("Rank"), _("Wins"), *points, _("Withdrawal")]
    rounds = [_("Round %(number)d") % {"number": number} for number in numbers]
    for name in rounds:
        headings += [f"{heading} ({name})" for heading in (_("Opponent"), *points, _("Win"))]
    headings += [_("Remark") + f" ({name})" for name in rounds]
    played = {(match.round, side): match for match in play.matches for side in match.sides}
    lines = [line for pool in standings(play) for line in pool]
    rows = [headings]
    for line in sorted(lines, key=lambda line: final.get(line.entrant.id, len(lines))):
        entrant = line.entrant
        row: Row = [final.get(entrant.id), _name_cell(entrant.name), entrant.pool]
        figures: Row = [line.rank, line.won, line.scored, line.conceded]
        row += [None] * len(figures) if play.format is Format.KNOCKOUT else figures
        row.append(_("yes") if entrant.left else _("no"))
        for number in numbers:
            row += _round_cells(play, played.get((number, entrant.id)), entrant.id)
        row += [_remark(played.get((number, entrant.id)), entrant.id) for number in numbers]
        rows.append(row)
    return BYTE_ORDER_MARK + as_text(rows, separator)


def season_csv(lines: Sequence[SeasonLine], separator: str) -> str:
    rows: list[Row] = [
        [
            _("Rank"),
            _("Entrant"),
            _("Games won"),
            _("Points difference"),
            _("Contests played"),
            _("Contests won"),
        ]
    ]
    for line in lines:
        rows.append(
            [
                line.rank,
                _name_cell(line.name),
                line.games_won,
                line.difference,
                len(line.played),
                len(line.won),
            ]
        )
    return BYTE_ORDER_MARK + as_text(rows, separator)
