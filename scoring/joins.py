"""The one place where a feature reaches up to a later one: a sheet to its contest, and to the library.

Otherwise imports run one way: library, contests, series, sheets, common, engine.
"""

from .contests.display.after_match import AfterMatch
from .contests.queries import has_finished
from .library.recent import remember

__all__ = ["AfterMatch", "has_finished", "remember"]
