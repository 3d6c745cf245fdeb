"""The fields that set a sheet up: who plays, to how many, under which house rules."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from scoring.engine import BY_FIELD, GAMES, Entry, HouseRules, check
from scoring.limits import MAX_TARGET
from scoring.models import Sheet
from scoring.tables import TABLES, side_names
from scoring.wording.problems import describe

from .reader import Reader

DEFAULT_TARGET = GAMES["scopa"]
OTHER = "other"
SCOPA_ONLY = ("napola", "re_bello", "missing_suit_zero", "deck", "by_sevens")
"""The fields of the house rules that the other games lack."""


def _target(reader: Reader) -> int | None:
    """Beside 11 and 21, the form has a button that opens a box for any other target."""
    if reader.text("target") != OTHER:
        return reader.number("target", 1, MAX_TARGET)
    if not reader.text("other_target"):
        reader.refuse("target", _("Enter the target, from 1 to %(most)d.") % {"most": MAX_TARGET})
    return reader.number("other_target", 1, MAX_TARGET, "target")


def read_house_rules(reader: Reader, game: str = "scopa") -> HouseRules:
    napola, short_deck = reader.switch("napola"), reader.choice("deck", (40, 36), "house_rules") == 36
    re_bello, win_by_two = reader.switch("re_bello"), reader.switch("win_by_two")
    missing_suit_zero, by_sevens = reader.switch("missing_suit_zero"), reader.switch("by_sevens")
    if game != "scopa":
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


def following_the_game(data: Mapping[str, str]) -> Mapping[str, str]:
    """What the script does as a game is chosen, for a form that had none: only that posts `was_game`."""
    if "was_game" not in data:
        return data
    game, fields = data.get("game", "scopa"), dict(data.items())
    target = fields.get("other_target" if fields.get("target") == OTHER else "target")
    if game != data["was_game"] and target == data.get("was_target"):
        fields |= {"target": "", "other_target": ""}
    hidden = ("was_game", *(SCOPA_ONLY if game != "scopa" else ()))
    return {name: value for name, value in fields.items() if name not in hidden}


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
    """A new sheet, and its first hand if it carries on from a score."""
    reader = Reader(following_the_game(data))
    table = TABLES[str(reader.choice("table", TABLES) or "2")]
    game = read_game_name(reader)
    sheet = Sheet(
        table=table.code,
        players=[reader.name(f"player_{seat}") for seat in range(1, table.seats + 1)],
        target=_target(reader) or GAMES[game],
        first_dealer=reader.number("first_dealer", 1, table.seats) or 1,
        house_rules=read_house_rules(reader, game).code,
    )
    so_far = read_score_so_far(reader, sheet)
    reader.finish()
    return sheet, so_far


def read_changes(data: Mapping[str, str], sheet: Sheet) -> dict[str, Any]:
    """Arguments for `change_sheet`.

    A field that is left out, or equal to its `was_` twin, is no change: a form that lay open on one phone
    does not undo what another phone did meanwhile.
    """
    reader = Reader(data)
    seats = range(1, sheet.seating.seats + 1)
    names = {seat: reader.name(f"player_{seat}") for seat in seats if f"player_{seat}" in data}
    columns = {
        "target": _target(reader),
        "first_dealer": reader.number("first_dealer", 1, seats[-1]),
        "house_rules": read_house_rules(reader, sheet.rules.game).code if "was_house_rules" in data else None,
    }
    reader.finish()
    return {
        "names": {seat: name for seat, name in names.items() if name != data.get(f"was_player_{seat}")},
        **{name: new for name, new in columns.items() if new and str(new) != data.get(f"was_{name}")},
    }


def sheet_fields(sheet: Sheet) -> dict[str, str]:
    """The fields that would start a sheet like this one."""
    switches = {name: "on" for name in sheet.rules.chosen if name != "deck_36"}
    names = {f"player_{seat}": name for seat, name in enumerate(sheet.players, 1)}
    return {
        "table": sheet.table,
        "game": sheet.rules.game,
        "target": str(sheet.target),
        "deck": str(sheet.rules.deck),
        **switches,
        **names,
    }
