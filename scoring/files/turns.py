"""Long work that shares its worker with other tables."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")


def in_turns(items: Iterable[Item]) -> Iterator[Item]:
    """Let other threads run between items. Python alone would have a request wait 5 ms after each query."""
    for item in items:
        yield item
        time.sleep(0)
