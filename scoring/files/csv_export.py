"""export.csv: a row for each hand, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator

from babel.numbers import get_decimal_symbol
from django.utils.translation import gettext as _

from scoring.engine import LISTED, HouseRules, Point
from scoring.game import Game, Scored
from scoring.words import HOUSE_RULES, POINTS, listed, reader_locale

SEPARATORS = {"comma": ",", "semicolon": ";"}
# A spreadsheet that splits on the wrong separator would start a cell in the middle of a name.
FORMULA_AFTER_SEPARATOR = re.compile(r"([,;][\s\"]*)(?=[=+@-])")
GROUPED_BY_SIDE = ("cards", "denari", "settebello", "primiera", "re_bello", "napola", "scopas")
"""The points of the first release. Any other has its columns at the end, where they move no older one."""


def usual_separator() -> str:
    """Excel splits on semicolons wherever the decimal sign is a comma."""
    return ";" if get_decimal_symbol(reader_locale()) == "," else ","


def _points_played(game: Game) -> list[Point]:
    all_rules = {HouseRules(), *(hand.now.rules for hand in game.hands)}
    return [point for point in LISTED if any(point in rules.points for rules in all_rules)]


def _side_cells(scored: Scored, side: int, taken: list[tuple[int, ...]]) -> Iterator[int | None]:
    entry, score = scored.entry, scored.score
    for points in taken:
        yield points[side - 1]
    yield entry.cards.counts[side - 1]
    yield entry.denari.counts[side - 1]
    yield score.primiera_totals[side - 1] if score.primiera_totals else None


def export_csv(game: Game, separator: str) -> str:
    """Names appear only inside headings, after a word of ours. So none starts a cell, where a spreadsheet
    would take "=1+1" for a formula or "1/2" for a date."""
    names = [FORMULA_AFTER_SEPARATOR.sub(r"\1'", name) for name in game.names]
    sides = range(1, len(names) + 1)
    played = _points_played(game)
    grouped = [point for point in played if point.field in GROUPED_BY_SIDE]
    later = [point for point in played if point not in grouped]
    details = [
        *(POINTS[point.field].name for point in grouped),
        *(_("Cards counted"), _("Coins counted"), _("Primiera sum")),
    ]
    file = io.StringIO()
    file.write("\ufeff")  # Without this mark, Excel reads accents in an old encoding.
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(
        [
            _("Hand"),
            *(f"{heading} ({name})" for heading in (_("Points"), _("Total")) for name in names),
            *(f"{heading} ({name})" for name in names for heading in details),
            *(_("Counted"), _("Corrected"), _("House rules")),
            *(f"{POINTS[point.field].name} ({name})" for point in later for name in names),
        ]
    )
    for number, hand in enumerate(game.hands, 1):
        counted = number <= game.standing.counted
        taken = [hand.now.score.taken(point) for point in grouped]
        writer.writerow(
            [
                number,
                *hand.now.score.points,
                *game.standing.running[min(number, game.standing.counted)],
                *(cell for side in sides for cell in _side_cells(hand.now, side, taken)),
                *(_("yes") if flag else _("no") for flag in (counted, hand.earlier)),
                listed([HOUSE_RULES[rule].name for rule in hand.now.rules.chosen]),
                *(cell for point in later for cell in hand.now.score.taken(point)),
            ]
        )
    return file.getvalue()
