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
from .house_rules import GAMES, NAPOLA_RUNS, RULES_OF, HouseRules
from .inference import certain_primiera, check_new, without_worked_out
from .picks import primiera_bounds
from .points import Score, deciding_figures, leader, primiera_total, score, score_completed
from .scheme import BY_FIELD, LISTED, SCHEME, Kind, Point, of_kind
from .standing import Standing, standing

__all__ = [
    "BEST_CARDS",
    "BY_FIELD",
    "COURT",
    "GAMES",
    "LISTED",
    "NAPOLA_RUNS",
    "NONE",
    "PRIMIERA_SCALE",
    "RULES_OF",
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
    "certain_primiera",
    "check",
    "check_best_cards",
    "check_new",
    "deciding_figures",
    "leader",
    "of_kind",
    "primiera_bounds",
    "primiera_points",
    "primiera_total",
    "score",
    "score_completed",
    "standing",
    "without_worked_out",
]
