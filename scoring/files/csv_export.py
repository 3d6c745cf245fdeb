"""export.csv: a row for each hand, for a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator

from babel.numbers import get_decimal_symbol
from django.utils.translation import gettext as _

from scoring.game import Game, Scored
from scoring.words import HOUSE_RULES, POINTS, listed, reader_locale

SEPARATORS = {"comma": ",", "semicolon": ";"}
# A spreadsheet that splits on the wrong separator would start a cell in the middle of a name.
FORMULA_AFTER_SEPARATOR = re.compile(r"([,;][\s\"]*)(?=[=+@-])")


def usual_separator() -> str:
    """Excel splits on semicolons wherever the decimal sign is a comma."""
    return ";" if get_decimal_symbol(reader_locale()) == "," else ","


def _side_cells(scored: Scored, side: int, awards: list[str]) -> Iterator[int | None]:
    entry, score = scored.entry, scored.score
    for point in awards:
        yield score.worth(point) if score.awards.get(point) == side else 0
    yield entry.scopas[side - 1]
    yield entry.cards.counts[side - 1]
    yield entry.denari.counts[side - 1]
    yield score.primiera_totals[side - 1] if score.primiera_totals else None


def export_csv(game: Game, separator: str) -> str:
    """Names appear only inside headings, after a word of ours. So none starts a cell, where a spreadsheet
    would take "=1+1" for a formula or "1/2" for a date."""
    names = [FORMULA_AFTER_SEPARATOR.sub(r"\1'", name) for name in game.names]
    sides = range(1, len(names) + 1)
    plain = ("cards", "denari", "settebello", "primiera")
    awards = [
        point
        for point in POINTS
        if point in plain or any(point in hand.now.score.awards for hand in game.hands)
    ]
    details = [
        *(POINTS[point].name for point in (*awards, "scopas")),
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
        ]
    )
    for number, hand in enumerate(game.hands, 1):
        counted = number <= game.standing.counted
        writer.writerow(
            [
                number,
                *hand.now.score.points,
                *game.standing.running[min(number, game.standing.counted)],
                *(cell for side in sides for cell in _side_cells(hand.now, side, awards)),
                *(_("yes") if flag else _("no") for flag in (counted, hand.earlier)),
                listed([HOUSE_RULES[rule].name for rule in hand.now.rules.chosen]),
            ]
        )
    return file.getvalue()
