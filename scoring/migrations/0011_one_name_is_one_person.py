"""A second Marco at a table was told apart by his seat. He gets a name of his own: "Marco (2)"."""

import re
import unicodedata
from collections import Counter, defaultdict
from itertools import count
from typing import Any

from django.db import migrations

Namesake = tuple[str, int]
"""A name's id, and 2 for the second of that name at a table."""

MAX_NAME = 40
INVISIBLE = re.compile(
    r"[\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]"
)


def player_id(name: str) -> str:
    letters = unicodedata.normalize("NFD", re.sub("[’‘‛ʼʻʹ`´′＇]", "'", INVISIBLE.sub("", name))).casefold()
    return unicodedata.normalize("NFC", " ".join(re.sub("ı|i\u0307", "i", letters).split()))


def namesakes(players: list[str]) -> list[tuple[int, Namesake]]:
    """The seat of each player whose name an earlier seat has."""
    ids = [player_id(name) for name in players]
    return [(seat, (id, ids[: seat + 1].count(id))) for seat, id in enumerate(ids) if id and id in ids[:seat]]


def numbered(name: str, number: int) -> str:
    ending = f" ({number})"
    return name[: MAX_NAME - len(ending)].rstrip() + ending


def new_names(tables: list[list[str]]) -> dict[Namesake, str]:
    """A name for each namesake of a series. It is nobody else's there, so that no two players merge."""
    taken = {player_id(name) for players in tables for name in players}
    spellings: dict[Namesake, Counter[str]] = defaultdict(Counter)
    for players in tables:
        for seat, namesake in namesakes(players):
            spellings[namesake][players[seat]] += 1
    names = {}
    for namesake, used in sorted(spellings.items()):
        usual = max(sorted(used), key=used.__getitem__)
        names[namesake] = next(name for n in count(2) if player_id(name := numbered(usual, n)) not in taken)
        taken.add(player_id(names[namesake]))
    return names


def name_namesakes(apps: Any, schema_editor: Any) -> None:
    sheets = apps.get_model("scoring", "Sheet").objects.using(schema_editor.connection.alias)
    tables = sheets.values_list("series", "players").distinct()
    for series in {series for series, players in tables.iterator() if namesakes(players)}:
        games = dict(sheets.filter(series=series).values_list("pk", "players"))
        names = new_names(list(games.values()))
        for pk, players in games.items():
            if found := namesakes(players):
                for seat, namesake in found:
                    players[seat] = names[namesake]
                # With no version, its line-up is derived again after the migrations.
                sheets.filter(pk=pk).update(players=players, summary_version=0)


class Migration(migrations.Migration):
    dependencies = [("scoring", "0010_libraries_and_the_bin")]

    operations = [migrations.RunPython(name_namesakes, migrations.RunPython.noop)]
