"""export.csv: a row for each hand, for a spreadsheet."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, datetime

from django.utils.translation import gettext as _

from scoring.common.downloads import BYTE_ORDER_MARK, Row, as_text
from scoring.common.wording.games import SCOPA, GameWords
from scoring.common.wording.terms import HOUSE_RULES, listed
from scoring.engine import LISTED, HouseRules, Kind
from scoring.sheets.game import Game, Scored

# A spreadsheet that splits on the wrong separator would start a cell in the middle of a name.
FORMULA_AFTER_SEPARATOR = re.compile(r"([,;][\s\"]*)(?=[=+@-])")
GROUPED_BY_SIDE = ("cards", "denari", "settebello", "primiera", "re_bello", "napola", "scopas")
"""The points of the first release. Any other has its columns at the end, where they move no older one."""
WHEN_USED = [
    point for point in LISTED if point.kind in (Kind.TALLY, Kind.WRITTEN) and point.field != "scopas"
]
"""The points that get columns only if some hand has them."""


def time_cell(time: datetime | None) -> str | None:
    """A time that spreadsheets read as a date in any language, which a T or a zone would prevent."""
    return f"{time.astimezone(UTC):%Y-%m-%d %H:%M:%S}" if time else None


def _names(game: Game) -> list[str]:
    """The sides' names. Never start a cell with one: a spreadsheet reads "=1+1" or "1/2" as no text."""
    return [FORMULA_AFTER_SEPARATOR.sub(r"\1'", name) for name in game.names]


def side_label(side: int) -> str:
    return _("Side %(number)s") % {"number": side}


def named_sides(game: Game) -> list[str]:
    return [f"{side_label(side)} ({name})" for side, name in enumerate(_names(game), 1)]


def _side_cells(
    scored: Scored, side: int, taken: Sequence[Sequence[int | None]], sevens: bool
) -> Iterator[int | None]:
    entry, score = scored.entry, scored.score
    for points in taken:
        yield points[side - 1]
    yield entry.cards.counts[side - 1]
    yield entry.denari.counts[side - 1]
    if sevens:
        yield entry.counts("sevens")[side - 1]
    else:
        yield score.primiera_totals[side - 1] if score.primiera_totals else None


class Columns:
    """The columns of a hand, for tables of up to so many sides that play under any of these rules."""

    def __init__(
        self,
        names: Sequence[str],
        all_rules: Iterable[HouseRules],
        used: Collection[str],
        words: GameWords = SCOPA,
    ) -> None:
        in_play = {point.field for rules in {HouseRules(), *all_rules} for point in rules.points}
        in_play -= {point.field for point in WHEN_USED if point.field not in used}
        played = [point for point in LISTED if point.field in in_play]
        self.sides = len(names)
        self.grouped = [point for point in played if point.field in GROUPED_BY_SIDE]
        self.later = [point for point in played if point not in self.grouped]
        # Where a game has no sum, its column has the sevens.
        self.sevens = not words.sum_heading
        self.details = [words.points[point.field].name for point in self.grouped]
        fourth = str(words.sum_heading) or _("Sevens counted")
        self.details += [_("Cards counted"), words.coins_counted, fourth]
        self.headings: Row = [
            _("Hand"),
            *(f"{heading} ({name})" for heading in (_("Points"), _("Total")) for name in names),
            *(f"{heading} ({name})" for name in names for heading in self.details),
            *(_("Counted"), _("Corrected"), _("House rules"), _("Saved (UTC)"), _("Winner of the game")),
            *(f"{words.points[point.field].name} ({name})" for point in self.later for name in names),
        ]

    def rows(self, game: Game) -> Iterator[Row]:
        standing, sides = game.standing, range(1, game.sheet.seating.sides + 1)
        absent = [None] * (self.sides - len(sides))
        winner, yes, no = self._winner(game), _("yes"), _("no")
        for number, hand in enumerate(game.hands, 1):
            score = hand.now.score
            # Who took what in a hand written as points is not known, and is no 0.
            unknown = score.awards if score.written else ()
            taken = [
                [None] * len(sides) if each.field in unknown else score.taken(each) for each in self.grouped
            ]
            yield [
                number,
                *(*score.points, *absent),
                *(*standing.running[min(number, standing.counted)], *absent),
                *(cell for side in sides for cell in _side_cells(hand.now, side, taken, self.sevens)),
                *absent * len(self.details),
                *(yes if flag else no for flag in (number <= standing.counted, hand.earlier)),
                listed([HOUSE_RULES[rule].name for rule in hand.now.rules.chosen]),
                time_cell(hand.entered_at),
                winner,
                *(cell for point in self.later for cell in (*score.taken(point), *absent)),
            ]

    def row_without_hand(self, game: Game) -> Row:
        """The row of a game that has no hand, and may still have been given to a side."""
        after: Row = [None] * (len(self.later) * self.sides)
        return [*[None] * (len(self.headings) - len(after) - 1), self._winner(game), *after]

    @staticmethod
    def _winner(game: Game) -> str | None:
        winner = (game.ruling or game.standing).winner
        return named_sides(game)[winner - 1] if winner else None


def export_csv(game: Game, separator: str) -> str:
    used = {field for hand in game.hands for field in hand.now.score.other_tallies}
    columns = Columns(_names(game), (hand.now.rules for hand in game.hands), used, game.words)
    rows = [columns.row_without_hand(game)] if game.winner and not game.hands else columns.rows(game)
    return BYTE_ORDER_MARK + as_text([columns.headings, *rows], separator)
