"""What follows from an entry without being said, as the phone works it out in core/points.js."""

from dataclasses import replace

from .answers import TIE, Pick, best_field
from .cards import COURT, NONE, SEVEN, SUITS, Best
from .checks import check
from .entry import Entry
from .house_rules import HouseRules
from .piles import suits_in_play
from .points import primiera_total
from .problem import Problem
from .scheme import Kind

OUT = -1
"""The sum of a side that lacks a suit."""


def _has_best_cards(entry: Entry) -> bool:
    return any(best is not None for cards in entry.best for best in cards)


def _with_inferences(entry: Entry, rules: HouseRules) -> Entry:
    """Add what a completed entry implies: zeros once the counts use up the deck, and who has each seven."""
    fields = entry.to_fields()
    for point in rules.points:
        if point.kind is Kind.MOST and sum(filter(None, entry.count(point).counts)) == rules.in_deck(point):
            fields = {f"{point.field}_{side}": 0 for side in entry.sides} | fields
    if _has_best_cards(entry):
        holders = {point.suit: entry.holder(point) for point in rules.points if point.value == SEVEN}
        for suit, column in zip(SUITS, zip(*entry.best, strict=True), strict=True):
            last_blank = column.index(None) + 1 if column.count(None) == 1 else None
            if SEVEN not in column and (holder := holders.get(suit) or last_blank):
                fields.setdefault(best_field(holder, suit), SEVEN)
    return Entry.from_fields(fields, len(entry.sides))


def _primiera_range(entry: Entry, rules: HouseRules, side: int) -> tuple[int, int]:
    """The least and the most that a side's primiera can come to. The counts narrow each blank down."""
    pile = entry.cards.counts[side - 1]
    too_few_cards = pile is not None and pile < (1 if rules.missing_suit_zero else len(SUITS))
    counted = {suit.name: suit for suit in suits_in_play(entry, rules)}
    worst: list[Best] = []
    best: list[Best] = []
    for name, column in zip(SUITS, zip(*entry.best, strict=True), strict=True):
        suit = counted.get(name)
        count = suit.counts[side - 1] if suit else None
        if known := column[side - 1] or (NONE if too_few_cards or count == 0 else None):
            worst.append(known)
            best.append(known)
        else:
            worst.append(COURT if count or (suit and suit.held[side - 1]) else NONE)
            best.append(next((card for card in rules.best_cards if card not in column), COURT))
    least, most = (primiera_total(cards, rules) for cards in (worst, best))
    return OUT if least is None else least, OUT if most is None else most


def certain_primiera(entry: Entry, rules: HouseRules) -> Pick | None:
    """The winner that the best cards and the counts leave no doubt of. A pick plays no part in it."""
    entry = _with_inferences(entry.completed(rules), rules)
    if not _has_best_cards(entry):
        return None
    ranges = {side: _primiera_range(entry, rules, side) for side in entry.sides}
    top = max(least for least, _most in ranges.values())
    contenders = {side: most for side, (_least, most) in ranges.items() if most >= top}
    if len(contenders) == 1:
        return next(iter(contenders))
    level = sum(least == top for least, _most in ranges.values()) > 1
    return TIE if level and set(contenders.values()) == {top} else None


def without_worked_out(entry: Entry, rules: HouseRules) -> Entry:
    """A stored entry as it was told: a winner that follows from its cards was worked out, not picked."""
    return replace(entry, primiera=None) if entry.primiera == certain_primiera(entry, rules) else entry


def check_new(entry: Entry, rules: HouseRules) -> list[Problem]:
    """Check a new entry, and what it implies too. A stored hand is held to `check` alone."""
    if problems := check(entry, rules):
        return problems
    told = entry.completed(rules)
    entry = _with_inferences(told, rules)
    for side, pile, cards in zip(entry.sides, entry.cards.counts, entry.best, strict=True):
        if pile is not None and sum(best not in (None, NONE) for best in cards) > pile:
            return [Problem("primiera", "best-over-cards", side, limit=pile)]
    return [] if entry == told else check(entry, rules)
