"""What a device's series are playing: the game to go on with, and the other tables of the evening."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Q

from scoring.models import Sheet
from scoring.names import seated

from .on_device import KeptSeries
from .summary import Summary

LOOKED_AT = 70
"""Of a series' games in play, the latest. A room has fewer tables."""


class InPlay(NamedTuple):
    next_up: KeptSeries
    """The series, with the game to carry on or to play again."""
    others: list[KeptSeries]
    """Likewise with each other game in play tonight."""


def _with_game(series: KeptSeries, sheet: Sheet) -> KeptSeries:
    return series._replace(
        id=sheet.pk,
        key=sheet.scoring_key if series.can_score else sheet.viewing_key,
        uid=sheet.uid.hex,
        table=sheet.seating,
        players=sheet.players,
        summary=Summary.read(sheet.summary, sheet.seating.sides),
        target=sheet.target,
        house_rules=sheet.house_rules,
    )


def _evening_games(kept: Sequence[KeptSeries]) -> dict[int, list[Sheet]]:
    """By series, the latest first. It asks by the keys again, lest one that was replaced get the new ones."""
    ids = [each.id for each in kept]
    for each in kept:
        ids += [*each.evening.playing[-LOOKED_AT:], *each.evening.last_result[1:]]
    keys = [each.own_key for each in kept]
    opened = Q(series__scoring_key__in=keys) | Q(series__viewing_key__in=keys)
    games = defaultdict(list)
    for sheet in Sheet.objects.filter(opened, pk__in=ids).order_by("-pk"):
        games[sheet.series_id].append(sheet)
    return games


def _in_play(own: KeptSeries, others: list[KeptSeries]) -> InPlay:
    """Players who have sat down to another game are not offered a rematch beside it."""
    playing = [each for each in (own, *others) if each.id in own.evening.playing]
    players = set(seated(own.players))
    later = (each for each in others if each.id > own.id)
    next_up = next((each for each in (*playing, *later) if players & set(seated(each.players))), own)
    return InPlay(next_up, [each for each in playing if each is not next_up and own.evening.is_tonight])


def in_play(kept: Sequence[KeptSeries]) -> list[InPlay]:
    games = _evening_games(kept)
    return [
        _in_play(each, [_with_game(each, sheet) for sheet in games[each.series] if sheet.pk != each.id])
        for each in kept
    ]
