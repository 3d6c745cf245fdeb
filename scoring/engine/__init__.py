"""The scoring rules of Scopa, in pure Python. Sides are numbered from 1."""

# Every name imported here is the engine's public interface.
# ruff: noqa: F401
# mypy: implicit-reexport

from .answers import TIE, Count, best_field
from .cards import BEST_CARDS, COURT, NONE, PRIMIERA_SCALE, SUITS, Best, Card, best_card, primiera_points
from .checks import check, check_best_cards
from .entry import Entry, Fields
from .house_rules import GAMES, NAPOLA_RUNS, RULES_OF, HouseRules
from .inference import certain_primiera, check_new, without_worked_out
from .picks import primiera_bounds
from .points import Score, deciding_figures, leader, primiera_total, score, score_completed
from .problem import Problem
from .scheme import BY_FIELD, LISTED, SCHEME, Kind, Point, of_kind
from .standing import Standing, standing
