"""A winner that was picked, against the counts and cards given beside it."""

from collections.abc import Iterator, Sequence

from .answers import Pick
from .cards import COURT, NONE, SUITS, Best
from .entry import Entry
from .house_rules import HouseRules
from .piles import Suit, most_of_suit
from .points import picked_side, primiera_total
from .problem import Problem
from .scheme import Kind
from .sevens import check_sevens_in_piles

Bounds = list[tuple[int, int]]
"""For each side, the least and the most that it can hold."""


def check_picks(entry: Entry, rules: HouseRules, suits: Sequence[Suit]) -> Iterator[Problem]:
    bounds: dict[str | None, Bounds] = {}
    for point in rules.points:
        match point.kind:
            case Kind.MOST if (pick := entry.pick(point)) is not None:
                bounds = bounds or _count_bounds(entry, rules, suits)
                if not _can_end(pick, bounds[point.suit], rules.in_deck(point)):
                    yield Problem(point.field, "pick-contradicted")
            case Kind.PRIMIERA:
                yield from _picked_primiera(entry, rules, suits)
            case Kind.SEVENS:
                yield from check_sevens_in_piles(entry, point, suits[0].held)


def _count_bounds(entry: Entry, rules: HouseRules, suits: Sequence[Suit]) -> dict[str | None, Bounds]:
    """Each side's fewest and most cards of each suit in play, and under None of the whole pile."""
    other_suits = rules.deck - rules.coins
    bounds: dict[str | None, Bounds] = {None: [], **{suit.name: [] for suit in suits}}
    for side, cards in enumerate(entry.cards.counts, 1):
        least_cards, most_cards = 0, rules.deck
        for suit in suits:
            if (least := suit.counts[side - 1]) is None:
                least = max(len(suit.held[side - 1]), (cards or 0) - other_suits)
            most = 0 if suit.best[side - 1] == NONE else most_of_suit(entry, rules, suits, suit, side)
            bounds[suit.name].append((least, most))
            least_cards += least
            most_cards -= rules.coins - most
        bounds[None].append((least_cards, most_cards) if cards is None else (cards, cards))
    return bounds


def _can_end(pick: Pick, bounds: Bounds, total: int) -> bool:
    """Whether `total` can be shared out within the bounds so that the pick is right."""
    sides = range(len(bounds))

    def fits(leaders: Sequence[int], top: int, others_at_most: int) -> bool:
        narrowed = [
            (max(low, top), min(high, top)) if side in leaders else (low, min(high, others_at_most))
            for side, (low, high) in enumerate(bounds)
        ]
        lows, highs = zip(*narrowed, strict=True)
        return all(low <= high for low, high in narrowed) and sum(lows) <= total <= sum(highs)

    if isinstance(pick, int):
        least, most = bounds[pick - 1]
        tops = range(max(least, total // len(bounds)), most + 1)
        return any(fits([pick - 1], top, top - 1) for top in tops)
    pairs = [(first, second) for first in sides for second in sides if first < second]
    return any(fits(pair, top, top) for top in range(total // 2 + 1) for pair in pairs)


def primiera_bounds(entry: Entry, rules: HouseRules) -> Bounds:
    """The least and the most that each side's primiera can come to. Being out counts as -1.

    A blank may be anything from no card to the best that no other side shows.
    """
    taken = [set(column) - {COURT, NONE} for column in zip(*entry.best, strict=True)]
    best_free = [next(best for best in rules.best_cards if best not in shown) for shown in taken]

    def total(cards: Sequence[Best | None], blanks: Sequence[Best]) -> int:
        filled = primiera_total([best or blank for best, blank in zip(cards, blanks, strict=True)], rules)
        return -1 if filled is None else filled

    return [(total(cards, [NONE] * len(SUITS)), total(cards, best_free)) for cards in entry.best]


def _picked_primiera(entry: Entry, rules: HouseRules, suits: Sequence[Suit]) -> Iterator[Problem]:
    if entry.primiera is None:
        return
    bounds, side = primiera_bounds(entry, rules), picked_side(entry.primiera)

    def rivals(of: int) -> Bounds:
        return bounds[: of - 1] + bounds[of:]

    if side:
        cards = entry.cards.counts[side - 1]
        too_few_cards = cards is not None and cards < len(SUITS)
        counted_none = any(suit.counts[side - 1] == 0 for suit in suits)
        lacks_a_suit = NONE in entry.best[side - 1] or counted_none or too_few_cards
        if lacks_a_suit and not rules.missing_suit_zero:
            yield Problem("primiera", "primiera-lacks-suit", side)
        elif cards == 0 or any(least >= bounds[side - 1][1] for least, _ in rivals(side)):
            yield Problem("primiera", "pick-contradicted")
    elif any(all(bounds[each - 1][0] > most for _, most in rivals(each)) for each in entry.sides):
        yield Problem("primiera", "pick-contradicted")
