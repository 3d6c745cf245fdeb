"""Tables of who took which point: for one hand, and for a whole game."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _
from markupsafe import Markup, escape

from scoring.common.html import isolated
from scoring.common.wording.games import GameWords, words_for
from scoring.common.wording.terms import SUIT_NAMES, listed
from scoring.engine import BY_FIELD, LISTED, NONE, SUITS, Entry, Kind, Point, Score
from scoring.engine.points import deciding_figures, leader, primiera_total
from scoring.sheets.game import Scored

FIELDS = [point.field for point in LISTED]


class Row(NamedTuple):
    name: str
    figures: Sequence[int | None]
    best: Sequence[bool]
    note: str = ""


def figures(scored: Scored, point: str) -> tuple[int | None, ...]:
    """What decided a point, for each side, as far as it was counted."""
    return deciding_figures(scored.entry, scored.rules, BY_FIELD[point])


def _primiera_notes(entry: Entry, out: Sequence[bool], winner: int | None, names: Sequence[str]) -> list[str]:
    notes: list[str] = []
    for name, is_out, cards in zip(names, out, entry.best, strict=True):
        if is_out:
            lacking = [SUIT_NAMES[suit] for suit, best in zip(SUITS, cards, strict=True) if best == NONE]
            note = escape(_("%(name)s: out, for lack of %(suits)s."))
            notes.append(note % {"name": isolated(name), "suits": listed(lacking)})
    if winner is None:
        notes.append(_("Nobody scores it.") if all(out) else _("A tie: nobody scores it."))
    return notes


def sentences(notes: Sequence[str]) -> str:
    return Markup(" ").join(notes)


def why_no_primiera(entry: Entry, totals: Sequence[int | None], names: Sequence[str]) -> list[str]:
    """A sentence for each side that is out, and one if nobody takes the point."""
    return _primiera_notes(entry, [total is None for total in totals], leader(totals), names)


def deciding_sixes(scored: Scored, field: str) -> int | None:
    """The winner's number of sixes, if the sevens were counted and level."""
    point, winner = scored.rules.point(field), scored.score.awards[field]
    if not (point and winner and point.ranks[1:]):
        return None
    sevens, sixes = (scored.entry.counts(rank) for rank, _value in point.ranks)
    is_level = sevens[winner - 1] is not None and sevens.count(sevens[winner - 1]) > 1
    return sixes[winner - 1] if is_level else None


def _sevens_note(scored: Scored, point: Point) -> str:
    sevens, *later = (scored.entry.counts(field) for field, _value in point.ranks)
    notes = []
    if later and any(later[0]) and None not in sevens and not leader(sevens):
        sixes = "–".join("?" if count is None else str(count) for count in later[0])
        notes.append(_("Level on sevens. Sixes: %(counts)s.") % {"counts": sixes})
    if scored.score.awards[point.field] is None:
        notes.append(_("A tie: nobody scores it."))
    return " ".join(notes)


def _note(scored: Scored, point: Point, names: tuple[str, ...]) -> str:
    winner = scored.score.awards[point.field]
    match point.kind:
        case Kind.PRIMIERA if winner is None or any(NONE in cards for cards in scored.entry.best):
            out = [primiera_total(cards, scored.rules) is None for cards in scored.entry.best]
            return sentences(_primiera_notes(scored.entry, out, winner, names))
        case Kind.SEVENS:
            return _sevens_note(scored, point)
        case Kind.MOST if winner is None:
            return _("A tie: nobody scores it.")
    return ""


def _counts_row(words: GameWords, field: str, counts: tuple[int, ...], note: str = "") -> Row:
    return Row(str(words.points[field].name), counts, tuple(map(bool, counts)), note)


def hand_table(scored: Scored, names: tuple[str, ...]) -> Iterator[Row]:
    score, words = scored.score, words_for(scored.rules)
    if score.written:
        if any(score.scopas):
            yield _counts_row(words, "scopas", score.scopas)
        yield _counts_row(words, "points", score.tallies["points"], str(words.not_noted))
        return
    for field in FIELDS:
        if field in score.awards and (point := scored.rules.point(field)):
            takes = tuple(side == score.awards[field] for side in scored.entry.sides)
            name = str(words.points[field].name)
            yield Row(name, figures(scored, field), takes, _note(scored, point, names))
    for field, counts in score.tallies.items():
        yield _counts_row(words, field, counts)


def game_table(scores: Sequence[Score], names: tuple[str, ...], words: GameWords) -> list[Row]:
    """The points that each side has from each source. A column adds up to that side's total."""
    taken: dict[str, list[int]] = defaultdict(lambda: [0] * len(names))
    for score in scores:
        for field, side in () if score.written else score.awards.items():
            counts = taken[field]
            if side:
                counts[side - 1] += score.worth(field)
        for field, tally in score.tallies.items():
            counts, worth = taken[field], BY_FIELD[field].worth
            for index, count in enumerate(tally):
                counts[index] += worth * count
    return [
        Row(str(words.points[field].name), tuple(counts), tuple(count == max(counts) > 0 for count in counts))
        for field in FIELDS
        if (counts := taken.get(field, []))
    ]
