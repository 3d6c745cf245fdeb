"""Who plays in each series that a device holds, so that a game can be offered to the right one."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count, OuterRef, QuerySet, Subquery

from scoring.common.limits import MAX_GAMES
from scoring.common.links import sheet_path
from scoring.common.names import in_text, player_id
from scoring.common.tables import MAX_SEATS, seat_names
from scoring.common.wording.terms import listed
from scoring.models import Series, Sheet

MOST_OFFERED = 50
"""To "New game", beside the cards. Each puts a key and some names in the home page."""
MOST_NAMED = 4


@dataclass
class Regulars:
    series: Series
    key: str
    """Its latest game's."""
    tables: Counter[tuple[str, ...]]
    """How many games each list of names has sat down to."""

    @property
    def games(self) -> int:
        return self.tables.total()

    @property
    def names(self) -> dict[str, str]:
        """By id, those of the usual table first."""
        names: dict[str, str] = {}
        for table, _games in self.tables.most_common():
            for name in filter(None, table):
                names.setdefault(player_id(name), name)
        return names

    @property
    def label(self) -> str:
        names = [in_text(name) for name in self.names.values() or seat_names(next(iter(self.tables)))]
        few = listed(names) if len(names) <= MOST_NAMED else ", ".join(names[:MOST_NAMED]) + "…"
        return self.series.title or few

    def knows(self, players: Sequence[str]) -> bool:
        return self.names.keys() >= set(map(player_id, players))

    def owners(self) -> list[frozenset[str]]:
        """The ids of all its players, and of those who have played most of its games with nobody else.

        So a couple's series stays theirs when a guest has joined them once.
        """
        games: Counter[frozenset[str]] = Counter()
        for table, count in self.tables.items():
            games[frozenset(map(player_id, table))] += count
        everybody = frozenset(self.names)
        usual = [ids for ids, count in games.items() if 2 * count > self.games and ids <= everybody]
        return [ids for ids in (everybody, *usual) if 2 <= len(ids) <= MAX_SEATS]


def regulars_of(held: QuerySet[Series]) -> list[Regulars]:
    """In two queries, the latest played first. A contest's match takes no other game, and is left out."""
    sheets = Sheet.objects.filter(series__in=held, match=None)
    tables: dict[int, Counter[tuple[str, ...]]] = defaultdict(Counter)
    for row in sheets.values("series", "players").annotate(games=Count("*")).order_by():
        tables[row["series"]][tuple(row["players"])] += row["games"]
    latest = Sheet.objects.filter(series=OuterRef("pk")).order_by("-pk").values("scoring_key")[:1]
    keyed = held.annotate(latest_key=Subquery(latest)).order_by("-changed_at", "-pk")
    return [Regulars(each, each.latest_key, tables[each.pk]) for each in keyed if each.pk in tables]


def offered_series(held: QuerySet[Series]) -> str:
    """For ui/new-game.js: each set of players with its latest series. The most played come first."""
    own: dict[frozenset[str], Regulars] = {}
    for each in regulars_of(held):
        for ids in each.owners() if each.games < MAX_GAMES else ():
            own.setdefault(ids, each)
    offers = [
        {
            "names": [name for id, name in each.names.items() if id in ids],
            "into": sheet_path(each.key),
            "title": each.label,
        }
        for ids, each in sorted(own.items(), key=lambda item: -item[1].games)[:MOST_OFFERED]
    ]
    return json.dumps(offers, ensure_ascii=False) if offers else ""
