"""What cannot have happened. Nothing that a real deal can produce is refused."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from .cards import COURT, KING, NONE, SEVEN, SUITS, Best
from .entry import Count, Entry, Pick
from .house_rules import HouseRules
from .points import picked_side, primiera_total

Bounds = list[tuple[int, int]]
"""For each side, the least and the most that it can hold."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One impossibility. `point` is where the form shows it; the rest fills in its message."""

    point: str
    code: str
    side: int | None = None
    found: int | None = None
    limit: int | None = None
    suit: str | None = None


def check(entry: Entry, rules: HouseRules) -> list[Problem]:
    if entry.napola and rules.deck == 36:
        return [Problem("form", "napola-not-in-deck")]
    entry = entry.completed(rules)
    problems = [
        *_sum("cards", entry.cards, rules.deck),
        *_sum("denari", entry.denari, rules.coins),
        *_unanswered(entry, rules),
        *check_best_cards(entry, rules),
    ]
    # One wrong answer would contradict several right ones, so compare points only once each is sound.
    return (
        problems
        or [*_piles(entry, rules), *_named_coins(entry, rules), *_best_coins(entry)]
        or [*_picked_counts(entry, rules), *_picked_primiera(entry, rules)]
    )


def _sum(point: str, count: Count, total: int) -> Iterator[Problem]:
    found = sum(value or 0 for value in count.counts)
    if found > total or (count.known and found != total):
        yield Problem(point, f"{point}-sum", found=found, limit=total)
    elif not count.known and count.pick is None:
        yield Problem(point, f"{point}-missing")


def _unanswered(entry: Entry, rules: HouseRules) -> Iterator[Problem]:
    """A tie is an answer, a blank is not."""
    if entry.settebello is None:
        yield Problem("settebello", "settebello-missing")
    if entry.primiera is None and not entry.worked_out:
        blanks = [
            (side, suit)
            for side, cards in enumerate(entry.best, 1)
            for suit, best in zip(SUITS, cards, strict=True)
            if best is None
        ]
        if len(blanks) == len(SUITS) * len(entry.sides):
            yield Problem("primiera", "primiera-missing")
        else:
            yield Problem("primiera", "best-missing", side=blanks[0][0], suit=blanks[0][1])
    if rules.re_bello and entry.re_bello is None:
        yield Problem("re_bello", "re-bello-missing")
    if entry.napola and not entry.napola_run:
        yield Problem("napola", "napola-run-missing", side=entry.napola)
    if entry.napola_run and not entry.napola:
        yield Problem("napola", "napola-side-missing")


def check_best_cards(entry: Entry, rules: HouseRules) -> Iterator[Problem]:
    """The best cards of a completed entry, on their own."""
    for suit, column in zip(SUITS, zip(*entry.best, strict=True), strict=True):
        values = [best for best in column if isinstance(best, int)]
        for value in sorted(set(values)):
            if value not in rules.best_cards:
                yield Problem("primiera", "best-not-in-deck", suit=suit)
            elif values.count(value) > 1:
                yield Problem("primiera", "best-twice", found=value, suit=suit)
        if None not in column and SEVEN not in values:
            yield Problem("primiera", "seven-missing", suit=suit)


def _piles(entry: Entry, rules: HouseRules) -> Iterator[Problem]:
    """Each side's counts against each other."""
    other_suits = rules.deck - rules.coins
    piles = zip(entry.sides, entry.cards.counts, entry.denari.counts, entry.scopas, strict=True)
    for side, cards, coins, scopas in piles:
        if cards is None:
            continue
        if coins is not None and coins > cards:
            yield Problem("denari", "coins-over-cards", side, found=coins, limit=cards)
        if coins is not None and cards - coins > other_suits:
            yield Problem("denari", "too-few-coins", side, found=cards, limit=cards - other_suits)
        if 2 * scopas > cards:
            yield Problem("scopas", "scopas-over-cards", side, found=cards, limit=cards // 2)
    if not entry.cards.known and 2 * sum(entry.scopas) > rules.deck:
        yield Problem("scopas", "scopas-over-deck", found=sum(entry.scopas), limit=rules.deck // 2)


def _coins_held(entry: Entry, side: int) -> dict[int, str]:
    """The coins that a side is said to hold, each with the point that says so."""
    held = {}
    if entry.settebello == side:
        held[SEVEN] = "settebello"
    if entry.re_bello == side:
        held[KING] = "re_bello"
    if entry.napola == side:
        held |= dict.fromkeys(range(1, (entry.napola_run or 0) + 1), "napola")
    return held


def _most_coins(entry: Entry, rules: HouseRules, side: int) -> int:
    limits = (entry.denari.counts[side - 1], entry.cards.counts[side - 1], rules.coins)
    return min(limit for limit in limits if limit is not None)


def _named_coins(entry: Entry, rules: HouseRules) -> Iterator[Problem]:
    """The settebello, Re bello and Napola against the counts and against each other."""
    for side in entry.sides:
        held, most = _coins_held(entry, side), _most_coins(entry, rules, side)
        if len(held) > most:
            point = list(held.values())[-1]
            code = "settebello-without-coins" if point == "settebello" else "coins-needed"
            yield Problem(point, code, side, found=most, limit=len(held))

    if not (entry.napola and entry.napola_run):
        return
    side, run = entry.napola, entry.napola_run
    if run >= SEVEN and entry.settebello != side:
        yield Problem("napola", "napola-needs-settebello", side)
    if run == KING and entry.re_bello not in (None, side):
        yield Problem("napola", "napola-needs-re-bello", side)
    holds_next = run + 1 in _coins_held(entry, side) or entry.best[side - 1][0] == run + 1
    if run < KING and (holds_next or entry.denari.counts[side - 1] == rules.coins):
        yield Problem("napola", "napola-stops-short", side, found=run)
    for other, cards in enumerate(entry.best, 1):
        if other != side and (cards[0] in range(1, run + 1) or (cards[0] == COURT and run == KING)):
            yield Problem("napola", "napola-holds-best-coin", other)


def _best_coins(entry: Entry) -> Iterator[Problem]:
    for side, cards, coins in zip(entry.sides, entry.best, entry.denari.counts, strict=True):
        best = cards[0]
        if best is None:
            continue
        if (best == SEVEN) != (entry.settebello == side):
            yield Problem("primiera", "best-coin-settebello", entry.settebello)
            return
        if best != NONE and coins == 0:
            yield Problem("primiera", "best-coin-without-coins", side)
        if best == NONE and (coins or _coins_held(entry, side)):
            yield Problem("primiera", "coins-without-best-coin", side)


def _picked_counts(entry: Entry, rules: HouseRules) -> Iterator[Problem]:
    other_suits = rules.deck - rules.coins
    card_bounds: Bounds = []
    coin_bounds: Bounds = []
    for side, cards, coins in zip(entry.sides, entry.cards.counts, entry.denari.counts, strict=True):
        least = max(len(_coins_held(entry, side)), (cards or 0) - other_suits) if coins is None else coins
        most = 0 if entry.best[side - 1][0] == NONE else _most_coins(entry, rules, side)
        coin_bounds.append((least, most))
        card_bounds.append((least, most + other_suits) if cards is None else (cards, cards))

    for point, pick, bounds, total in (
        ("cards", entry.cards.pick, card_bounds, rules.deck),
        ("denari", entry.denari.pick, coin_bounds, rules.coins),
    ):
        if pick is not None and not _can_end(pick, bounds, total):
            yield Problem(point, "pick-contradicted")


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
        return any(fits([pick - 1], top, top - 1) for top in range(total + 1))
    pairs = [(first, second) for first in sides for second in sides if first < second]
    return any(fits(pair, top, top) for top in range(total // 2 + 1) for pair in pairs)


def _primiera_bounds(entry: Entry, rules: HouseRules) -> Bounds:
    """A blank may be anything from no card to the best that no other side shows. Being out counts as -1."""
    taken = [set(column) - {COURT, NONE} for column in zip(*entry.best, strict=True)]
    best_free = [next(best for best in rules.best_cards if best not in shown) for shown in taken]

    def total(cards: Sequence[Best | None], blanks: Sequence[Best]) -> int:
        filled = primiera_total([best or blank for best, blank in zip(cards, blanks, strict=True)], rules)
        return -1 if filled is None else filled

    return [(total(cards, [NONE] * len(SUITS)), total(cards, best_free)) for cards in entry.best]


def _picked_primiera(entry: Entry, rules: HouseRules) -> Iterator[Problem]:
    if entry.primiera is None:
        return
    bounds, side = _primiera_bounds(entry, rules), picked_side(entry.primiera)

    def rivals(of: int) -> Bounds:
        return bounds[: of - 1] + bounds[of:]

    if side:
        cards = entry.cards.counts[side - 1]
        too_few_cards = cards is not None and cards < len(SUITS)
        lacks_a_suit = NONE in entry.best[side - 1] or entry.denari.counts[side - 1] == 0 or too_few_cards
        if lacks_a_suit and not rules.missing_suit_zero:
            yield Problem("primiera", "primiera-lacks-suit", side)
        elif cards == 0 or any(least >= bounds[side - 1][1] for least, _ in rivals(side)):
            yield Problem("primiera", "pick-contradicted")
    elif any(all(bounds[each - 1][0] > most for _, most in rivals(each)) for each in entry.sides):
        yield Problem("primiera", "pick-contradicted")
