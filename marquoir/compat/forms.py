"""The fields that set a sheet up, as functions. The forms of scoring/forms/table.py took their place."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from scoring.engine import BY_FIELD, GAMES, Entry, HouseRules, check
from scoring.forms.reader import Reader
from scoring.forms.table import NewGameForm, SettingsForm, sheet_fields
from scoring.models import Sheet
from scoring.tables import side_names
from scoring.wording.problems import describe

SCOPA_ONLY = ("napola", "re_bello", "missing_suit_zero", "deck", "by_sevens")
DEFAULT_TARGET = GAMES["scopa"]


def read_house_rules(reader: Reader, game: str = "scopa") -> HouseRules:
    napola, short_deck = reader.switch("napola"), reader.choice("deck", (40, 36), "house_rules") == 36
    re_bello, win_by_two = reader.switch("re_bello"), reader.switch("win_by_two")
    missing_suit_zero, by_sevens = reader.switch("missing_suit_zero"), reader.switch("by_sevens")
    if game not in ("scopa", "scopone"):
        # It settles the sevens in its own way, and needs no suit.
        if napola or re_bello or short_deck:
            message = _("%(game)s has no Napola, Re bello or 36-card deck. Untick them, or choose Scopa.")
            reader.refuse("house_rules", message % {"game": game.capitalize()})
        return HouseRules(win_by_two=win_by_two, game=game)
    if napola and short_deck:
        reader.refuse(
            "house_rules", _("A Napola needs the two of coins, which 36 cards lack. Choose one of them.")
        )
    deck = 36 if short_deck else 40
    return HouseRules(napola and not short_deck, re_bello, missing_suit_zero, deck, by_sevens, win_by_two)


def read_game_name(reader: Reader) -> str:
    return str(reader.choice("game", GAMES) or "scopa")


def read_score_so_far(reader: Reader, sheet: Sheet) -> Entry | None:
    """The score to carry on from, as a hand written as points. 0–0 is a game's own start."""
    names = side_names(sheet.seating, sheet.players)
    fields = [f"points_{side}" for side in range(1, len(names) + 1)]
    points = {field: reader.number(field, 0, BY_FIELD["points"].limit, "points") or 0 for field in fields}
    if not any(points.values()):
        return None
    entry = Entry.from_fields(points, len(names))
    for message in describe(check(entry, sheet.rules), names).get("points", ()):
        reader.refuse("points", message)
    return entry


def read_new_sheet(data: Mapping[str, str]) -> Sheet:
    return read_start(data)[0]


def read_start(data: Mapping[str, str]) -> tuple[Sheet, Entry | None]:
    form = NewGameForm({name: value for name, value in data.items() if name != "request_id"})
    return form.sheet(), form.score_so_far()


def read_changes(data: Mapping[str, str], sheet: Sheet) -> dict[str, Any]:
    return SettingsForm(data, sheet).changes()


PLAIN_GAME = sheet_fields(NewGameForm({}).sheet())
