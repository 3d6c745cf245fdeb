"""The game and the house rules, which change how a hand is scored."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, Final, Self

from .cards import BEST_CARDS, Best
from .scheme import SCHEME, Point

NAPOLA_RUNS: Final = range(3, 11)
GAMES: Final = {"scopa": 11, "scopone": 21, "chkobba": 21, "escoba": 21}
"""Each game, and its usual target."""
_OF_SCOPA: Final = ("napola", "re_bello", "missing_suit_zero", "deck_36", "by_sevens", "win_by_two")
_ALL_RULES: Final = (*_OF_SCOPA, "setenta")
RULES_OF: Final = {
    "scopa": _OF_SCOPA,
    "scopone": _OF_SCOPA,
    "chkobba": ("win_by_two",),
    "escoba": ("win_by_two", "setenta"),
}
"""The house rules that each game has."""


@dataclass(frozen=True, slots=True)
class HouseRules:
    napola: bool = False
    re_bello: bool = False
    missing_suit_zero: bool = False
    deck: int = 40
    by_sevens: bool = False
    win_by_two: bool = False
    game: str = "scopa"
    setenta: bool = False

    def __post_init__(self) -> None:
        if self.deck not in (40, 36):
            raise ValueError("A deck has 40 or 36 cards.")
        if self.napola and self.deck == 36:
            raise ValueError("A Napola needs the two of coins, which the 36-card deck lacks.")
        if self.game not in GAMES or set(self.chosen) - set(RULES_OF[self.game]):
            raise ValueError(f"There is no such game, or it has no such house rule: {self.code!r}")

    @property
    def coins(self) -> int:
        return self.deck // 4

    @property
    def best_cards(self) -> tuple[Best, ...]:
        """What a side can put forward in a suit, best first. The 36-card deck has no twos."""
        return tuple(best for best in BEST_CARDS if best != 2 or self.deck == 40)

    @property
    def chosen(self) -> tuple[str, ...]:
        """The names of the rules that are on."""
        is_on = {name: self.deck == 36 if name == "deck_36" else getattr(self, name) for name in _ALL_RULES}
        return tuple(name for name in _ALL_RULES if is_on[name])

    @property
    def points(self) -> tuple[Point, ...]:
        """The points that a hand has under these rules."""
        return _points(self)

    def point(self, field: str) -> Point | None:
        return next((point for point in self.points if point.field == field), None)

    @property
    def lead(self) -> int:
        """How far ahead of every other side the winner must be."""
        return 2 if self.win_by_two else 1

    def in_deck(self, point: Point) -> int:
        """How many cards the sides share out, of those that a point for the most counts."""
        return self.coins if point.suit else self.deck

    @property
    def code(self) -> str:
        """The rules as one word, for the database and for forms: "plain", "napola,re_bello", "escoba"."""
        return ",".join((*self.chosen, self.game) if self.game != "scopa" else self.chosen) or "plain"

    @classmethod
    @lru_cache(maxsize=256)
    def from_code(cls, code: str) -> Self:
        names = code.split(",")
        switches: dict[str, Any] = {name: True for name in _ALL_RULES if name in names}
        deck = 36 if switches.pop("deck_36", False) else 40
        rules = cls(deck=deck, game=names[-1] if names[-1] in GAMES else "scopa", **switches)
        if rules.code != code:
            raise ValueError(f"Unknown house rules: {code!r}")
        return rules


@cache
def _points(rules: HouseRules) -> tuple[Point, ...]:
    in_force = {rules.game, *rules.chosen}
    brought = (point for point in SCHEME if not point.rules or in_force & {*point.rules})
    return tuple(point for point in brought if not in_force & {*point.unless})
