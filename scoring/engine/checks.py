"""What cannot have happened. Nothing that a real deal can produce is refused."""

from collections.abc import Iterator

from .answers import Count
from .cards import SEVEN, SUITS
from .entry import Entry
from .house_rules import HouseRules
from .picks import check_picks
from .piles import check_piles, suits_in_play
from .problem import Problem
from .scheme import Kind, Point, of_kind
from .sevens import check_sevens


def check(entry: Entry, rules: HouseRules) -> list[Problem]:
    if rules.deck == 36:
        for point in of_kind(Kind.RUN):
            if entry.holder(point):
                return [Problem("form", f"{point.code}-not-in-deck")]
    entry = entry.completed(rules)
    if written := entry.written:
        return [*_written(entry, written, rules)]
    # One wrong answer would contradict several right ones, so compare points only once each is sound.
    if problems := [*_each_point(entry, rules), *check_best_cards(entry, rules)]:
        return problems
    suits = suits_in_play(entry, rules)
    return [*check_piles(entry, rules, suits)] or [*check_picks(entry, rules, suits)]


def _written(entry: Entry, points: tuple[int, ...], rules: HouseRules) -> Iterator[Problem]:
    """Check a hand written as points. Its scopas are part of them, and it takes no other answer."""
    if any(not name.startswith(("points_", "scopas_")) for name in entry.to_fields()):
        yield Problem("points", "points-alone")
    elif not any(points):
        yield Problem("points", "points-none")
    for side, total, scopas in zip(entry.sides, points, entry.scopas, strict=True):
        if scopas > total:
            yield Problem("points", "points-under-scopas", side, found=total, limit=scopas)
    if 2 * sum(entry.scopas) > rules.deck:
        yield Problem("scopas", "scopas-over-deck", found=sum(entry.scopas), limit=rules.deck // 2)


def _each_point(entry: Entry, rules: HouseRules) -> Iterator[Problem]:
    """Check that each point is answered. A tie is an answer; only a run or a tally may be blank."""
    for point in rules.points:
        match point.kind:
            case Kind.MOST:
                yield from _sum(point, entry.count(point), rules.in_deck(point))
            case Kind.HOLDER if entry.holder(point) is None:
                yield Problem(point.field, f"{point.code}-missing")
            case Kind.PRIMIERA if entry.pick(point) is None and not entry.worked_out:
                yield _no_primiera(entry)
            case Kind.SEVENS:
                yield from check_sevens(entry, point)
            case Kind.RUN:
                side, run = entry.holder(point), entry.run(point)
                if side and not run:
                    yield Problem(point.field, f"{point.code}-run-missing", side=side)
                if run and not side:
                    yield Problem(point.field, f"{point.code}-side-missing")


def _sum(point: Point, count: Count, total: int) -> Iterator[Problem]:
    found, known = sum(value or 0 for value in count.counts), count.known
    if found > total or (known and found != total):
        yield Problem(point.field, f"{point.code}-sum", found=found, limit=total)
    elif not known and count.pick is None:
        yield Problem(point.field, f"{point.code}-missing")


def _no_primiera(entry: Entry) -> Problem:
    blanks = [
        (side, suit)
        for side, cards in enumerate(entry.best, 1)
        for suit, best in zip(SUITS, cards, strict=True)
        if best is None
    ]
    if len(blanks) == len(SUITS) * len(entry.sides):
        return Problem("primiera", "primiera-missing")
    return Problem("primiera", "best-missing", side=blanks[0][0], suit=blanks[0][1])


def check_best_cards(entry: Entry, rules: HouseRules) -> Iterator[Problem]:
    """Check the best cards of a completed entry, without regard to its counts."""
    for suit, column in zip(SUITS, zip(*entry.best, strict=True), strict=True):
        values = [best for best in column if isinstance(best, int)]
        for value in sorted(set(values)):
            if value not in rules.best_cards:
                yield Problem("primiera", "best-not-in-deck", suit=suit)
            elif values.count(value) > 1:
                yield Problem("primiera", "best-twice", found=value, suit=suit)
        if None not in column and SEVEN not in values:
            yield Problem("primiera", "seven-missing", suit=suit)
