"""What is said of each side's pile, suit by suit, and whether it can all be true."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .cards import COURT, KING, NONE, SEVEN, SUITS, Best, primiera_points
from .entry import Entry
from .house_rules import HouseRules
from .problem import Problem
from .scheme import Kind, Point


class Suit(NamedTuple):
    """What an entry says of a suit that some point is about. Each sequence has an item for each side."""

    name: str
    counted_by: Point | None
    holders: list[Point]
    runs: list[Point]
    counts: Sequence[int | None]
    held: list[dict[int, Point]]
    """The values that the side is said to hold, each with the point that says so."""
    best: list[Best | None]

    @property
    def card(self) -> str:
        """One card of the suit, in the code of a problem: "coin"."""
        return self.name.removesuffix("s")


def suits_in_play(entry: Entry, rules: HouseRules) -> list[Suit]:
    names = dict.fromkeys(point.suit for point in rules.points if point.suit)
    return [_suit(entry, name, [point for point in rules.points if point.suit == name]) for name in names]


def _suit(entry: Entry, name: str, points: list[Point]) -> Suit:
    counted_by, holders, runs = None, [], []
    held: list[dict[int, Point]] = [{} for _side in entry.sides]
    for point in points:
        match point.kind:
            case Kind.MOST:
                counted_by = point
            case Kind.HOLDER:
                holders.append(point)
                if (side := entry.holder(point)) and point.value:
                    held[side - 1][point.value] = point
            case Kind.RUN:
                runs.append(point)
                if side := entry.holder(point):
                    held[side - 1] |= dict.fromkeys(range(1, (entry.run(point) or 0) + 1), point)
    counts = entry.count(counted_by).counts if counted_by else [None] * len(held)
    column = SUITS.index(name)
    return Suit(name, counted_by, holders, runs, counts, held, [cards[column] for cards in entry.best])


def most_of_suit(entry: Entry, rules: HouseRules, suits: Sequence[Suit], suit: Suit, side: int) -> int:
    """The most cards of a suit that a side's counts leave room for."""
    cards, count = entry.cards.counts[side - 1], suit.counts[side - 1]
    most = rules.coins if count is None else min(count, rules.coins)
    if cards is None:
        return most
    for other in suits:
        if other is not suit:
            cards -= other.counts[side - 1] or len(other.held[side - 1])
    return min(most, max(cards, 0))


def check_piles(entry: Entry, rules: HouseRules, suits: Sequence[Suit]) -> Iterator[Problem]:
    yield from _counts(entry, rules, suits)
    for suit in suits:
        yield from _named_cards(entry, rules, suits, suit)
        for point in suit.runs:
            yield from _run(entry, rules, suit, point)
        yield from _best_cards(entry, suit)


def _counts(entry: Entry, rules: HouseRules, suits: Sequence[Suit]) -> Iterator[Problem]:
    """Check each side's counts against its number of cards."""
    other_suits = rules.deck - rules.coins
    for side, cards, scopas in zip(entry.sides, entry.cards.counts, entry.scopas, strict=True):
        if cards is None:
            continue
        left = cards
        for suit in suits:
            if suit.counted_by is None or (count := suit.counts[side - 1]) is None:
                continue
            place = suit.counted_by.field
            if count > left:
                yield Problem(place, f"{suit.name}-over-cards", side, found=count, limit=left)
            if cards - count > other_suits:
                yield Problem(place, f"too-few-{suit.name}", side, found=cards, limit=cards - other_suits)
            left = max(left - count, 0)
        if 2 * scopas > cards:
            yield Problem("scopas", "scopas-over-cards", side, found=cards, limit=cards // 2)
    if not entry.cards.known and 2 * sum(entry.scopas) > rules.deck:
        yield Problem("scopas", "scopas-over-deck", found=sum(entry.scopas), limit=rules.deck // 2)


def _named_cards(entry: Entry, rules: HouseRules, suits: Sequence[Suit], suit: Suit) -> Iterator[Problem]:
    """A side needs room for the cards that it is said to hold, such as the settebello or a Napola."""
    for side, held in enumerate(suit.held, 1):
        if held and len(held) > (most := most_of_suit(entry, rules, suits, suit, side)):
            point = list(held.values())[-1]
            code = f"{point.code}-without-{suit.name}" if point.value == SEVEN else f"{suit.name}-needed"
            yield Problem(point.field, code, side, found=most, limit=len(held))


def _run(entry: Entry, rules: HouseRules, suit: Suit, point: Point) -> Iterator[Problem]:
    """A run has every card up to its length, and not the next."""
    side, run = entry.holder(point), entry.run(point)
    if not (side and run):
        return
    for card in suit.holders:
        if card.value in range(1, run + 1) and entry.holder(card) != side:
            yield Problem(point.field, f"{point.code}-needs-{card.code}", side)
    holds_next = run + 1 in suit.held[side - 1] or suit.best[side - 1] == run + 1
    if run < KING and (holds_next or suit.counts[side - 1] == rules.coins):
        yield Problem(point.field, f"{point.code}-stops-short", side, found=run)
    for other, best in enumerate(suit.best, 1):
        if other != side and (best in range(1, run + 1) or (best == COURT and run == KING)):
            yield Problem(point.field, f"{point.code}-holds-best-{suit.card}", other)


def _best_cards(entry: Entry, suit: Suit) -> Iterator[Problem]:
    """A side's best card is one of its own, and no worse than any that it is said to hold."""
    for side, best, count, held in zip(entry.sides, suit.best, suit.counts, suit.held, strict=True):
        if best is None:
            continue
        for card in suit.holders:
            holder, value = entry.holder(card), card.value or 0
            if primiera_points(best) < primiera_points(value) if holder == side else best == value:
                yield Problem("primiera", f"best-{suit.card}-{card.code}", holder)
                return
        if best != NONE and count == 0:
            yield Problem("primiera", f"best-{suit.card}-without-{suit.name}", side)
        if best == NONE and (count or held):
            yield Problem("primiera", f"{suit.name}-without-best-{suit.card}", side)
