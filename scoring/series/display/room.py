"""The screen on the wall: several tables beside the standings. What does not fit takes turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple, TypeVar

from django.utils import timezone

TABLES_A_PAGE = 12
RANKS_A_PAGE = 12
SECONDS_A_PAGE = 10

Item = TypeVar("Item")


class RoomTable(NamedTuple):
    caption: str
    sides: tuple[tuple[str, int | str], ...]
    winner: int | None = None
    address: str = ""
    """Where a tap leads."""


class Rank(NamedTuple):
    rank: int
    name: str
    won: int
    more: str
    """A second, quieter figure."""
    group: str = ""
    """A heading, over those who have the same."""


def turn_of(items: Sequence[Item], most: int) -> tuple[tuple[Item, ...], str]:
    """The page that the clock calls for, and "2/6" if there are several. Pages are about equally full."""
    pages = ceil(len(items) / most)
    if pages <= 1:
        return tuple(items), ""
    page, size = int(timezone.now().timestamp()) // SECONDS_A_PAGE % pages, ceil(len(items) / pages)
    return tuple(items[page * size : (page + 1) * size]), f"{page + 1}/{pages}"


@dataclass(frozen=True)
class Room:
    address: str
    title: str
    tables: tuple[RoomTable, ...]
    tables_page: str
    ranks_heading: str
    ranks: tuple[Rank, ...]
    ranks_page: str
    foot: str

    @property
    def columns(self) -> int:
        return 1 if len(self.tables) <= 2 else 2 if len(self.tables) <= 8 else 3
