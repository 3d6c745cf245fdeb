"""The one place where a feature reaches up to a later one: a sheet to its contest, and to the library.

Otherwise imports run one way: library, contests, series, sheets, common, engine.
"""

from .contests.display.after_match import AfterMatch
from .contests.queries import has_finished
from .contests.ways_back import held_key
from .library.devices import remember
from .library.replaced_links import hand_over, successor

__all__ = ["AfterMatch", "hand_over", "has_finished", "held_key", "remember", "successor"]
