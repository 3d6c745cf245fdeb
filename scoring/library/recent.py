"""Reading a device's library: its series and its contests, the last opened first."""

import re
from dataclasses import dataclass, field

from django.http import HttpRequest

from scoring.common import device
from scoring.models import Contest, Opened, OpenedQuerySet, Series, Sheet

LINKS_FOR_A_SERIES = 30
"""How many links are read for each series that is asked for. A guest has one for each game."""


@dataclass
class RecentSeries:
    """A series, and what a device may see of it. A guest has no `own`, and is shown only its `games`."""

    series: Series
    own: Opened | None = None
    games: list[Opened] = field(default_factory=list)
    """The links of single games that give more than `own` does, the last opened first."""

    @property
    def own_key(self) -> str:
        return self.own.key if self.own else ""

    @property
    def latest(self) -> Opened:
        links = [*self.games[:1], *([self.own] if self.own else [])]
        return max(links, key=lambda link: link.opened_at)

    @property
    def can_score(self) -> bool:
        return self.latest.can_score

    @property
    def is_match(self) -> bool:
        """Whether it is a contest's match."""
        return bool(self.latest.sheet and self.latest.sheet.match_id)

    @property
    def last_opened(self) -> Sheet:
        """Or else the series' latest game."""
        sheets = self.series.sheets
        return self.latest.sheet or sheets.opened_by([self.latest.last_key]).first() or sheets.latest("pk")


def links_of(library: str) -> OpenedQuerySet:
    return Opened.objects.filter(library=library).live().order_by("-opened_at")


def recent_series(request: HttpRequest, most: int | None = None) -> list[RecentSeries]:
    links = (
        links_of(device.library_id(request)).filter(contest=None).select_related("series", "sheet__series")
    )
    found: dict[int, RecentSeries] = {}
    for link in links[: most and most * LINKS_FOR_A_SERIES]:
        if link.sheet:
            found.setdefault(link.sheet.series_id, RecentSeries(link.sheet.series)).games.append(link)
        elif link.series:
            recent = found.setdefault(link.series.pk, RecentSeries(link.series))
            recent.own = recent.own if recent.own and recent.own.can_score else link
    for recent in found.values():
        if recent.own:
            recent.games = [link for link in recent.games if link.can_score > recent.own.can_score]
    return list(found.values())[:most]


def own_contests(request: HttpRequest, most: int) -> list[Contest]:
    links = links_of(device.library_id(request)).filter(can_score=True, contest__isnull=False)
    return [link.contest for link in links.select_related("contest")[:most] if link.contest]


def last_table(request: HttpRequest) -> dict[str, str]:
    """The last new-game form's fields. Names are read only from a game that the device has a link to."""
    fields = device.last_table(request)
    pk = fields.pop("sheet", "")
    if re.fullmatch("[0-9]{1,18}", pk) and (sheet := Sheet.objects.filter(pk=pk).first()):
        links = links_of(device.library_id(request))
        if (links.filter(series=sheet.series_id) | links.filter(sheet=sheet)).exists():
            fields |= {f"player_{seat}": name for seat, name in enumerate(sheet.players, 1)}
    return fields
