"""The scoring rules of Scopa, in pure Python. Sides are numbered from 1."""

from .cards import (
    BEST_CARDS,
    COURT,
    NONE,
    PRIMIERA_SCALE,
    SUITS,
    Best,
    Card,
    best_card,
    primiera_points,
)
from .checks import Problem, check, check_best_cards
from .entry import TIE, Count, Entry, Fields, best_field
from .house_rules import NAPOLA_RUNS, HouseRules
from .points import Score, leader, primiera_total, score
from .scheme import SCHEME, Kind, Point
from .standing import Standing, standing

__all__ = [
    "BEST_CARDS",
    "COURT",
    "NAPOLA_RUNS",
    "NONE",
    "PRIMIERA_SCALE",
    "SCHEME",
    "SUITS",
    "TIE",
    "Best",
    "Card",
    "Count",
    "Entry",
    "Fields",
    "HouseRules",
    "Kind",
    "Point",
    "Problem",
    "Score",
    "Standing",
    "best_card",
    "best_field",
    "check",
    "check_best_cards",
    "leader",
    "primiera_points",
    "primiera_total",
    "score",
    "standing",
]
