"""Reading export.json back. Only what was entered is read; the rest is derived afresh."""

import time
from collections.abc import Collection
from dataclasses import asdict, replace
from functools import lru_cache
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from scoring.common.limits import (
    MAX_EARLIER_ENTRIES,
    MAX_ENTRANT,
    MAX_HANDS,
    MAX_NAME,
    MAX_SERIAL,
)
from scoring.common.refusals import invalid
from scoring.common.tables import TABLES, side_names
from scoring.common.values import quoted
from scoring.common.wording.games import words_for
from scoring.common.wording.problems import describe
from scoring.engine import Entry, HouseRules, check
from scoring.keys import new_key
from scoring.models import Hand, Sheet, Tap
from scoring.sheets.forms.hand import entry_fields
from scoring.sheets.forms.table import HouseRulesForm, NewGameForm
from scoring.sheets.game import Game, PlayedHand, Scored
from scoring.sheets.summary import summarise

from .json_export import FORMAT
from .json_values import as_posted, bad_file, not_an_export, read_number, read_time, value_of, within, wrong
from .rulings import hands_as_ruled, read_ruling


class Imported(NamedTuple):
    """One game's rows, checked but not yet stored."""

    sheet: Sheet
    hands: list[Hand]
    taps: list[Tap]
    names: list[str]
    """As the file has them: before format 5, two players of a table could have one name."""


@lru_cache(maxsize=4)
def _house_rules(fields: tuple[tuple[str, str], ...], game: str) -> HouseRules:
    """Each of a file's hands repeats them."""
    return HouseRulesForm(dict(fields), game).house_rules()


def _rules(holder: dict[str, Any], default: HouseRules) -> HouseRules:
    if holder.get("house_rules") is None:
        return default
    given = value_of(holder, "house_rules", dict)
    _only(given, [name for name in asdict(default) if name != "game"])
    return _house_rules(tuple(as_posted(given).items()), default.game)


def _only(given: dict[str, Any], known: Collection[str]) -> None:
    for field, value in given.items():
        if field not in known and value not in (None, ""):
            raise bad_file(_("“%(field)s” does not belong on this sheet.") % {"field": quoted(field)})


def _sheet(document: dict[str, Any]) -> tuple[Sheet, list[str]]:
    sides = [value_of(side, "players", list) for side in value_of(document, "sides", list)]
    sizes = [len(players) for players in sides]
    table = next((each for each in TABLES.values() if sizes == [each.seats // each.sides] * each.sides), None)
    if table is None:
        raise bad_file(
            _("The sides in this file make no table: it takes 2 to 6 players, alone or in equal teams.")
        )
    if document.get("target") in (None, ""):
        raise wrong("target")
    # Earlier formats may leave it out, and then mean Scopa.
    if _format(document) >= 4 and not document.get("game"):
        raise wrong("game")
    seats = [player for players in zip(*sides, strict=True) for player in players]
    fields = {f"player_{seat}": player for seat, player in enumerate(seats, 1)}
    fields |= {name: document.get(name) for name in ("target", "first_dealer", "game")}
    with within(_("Players and target")):
        longest = MAX_ENTRANT if _format(document) >= 5 else MAX_NAME
        form = NewGameForm(as_posted(fields | {"table": table.code}), longest)
        sheet = form.sheet()
    sheet.house_rules = _rules(document, sheet.rules).code
    sheet.called_winner = read_number("called_winner", document.get("called_winner"), 1, table.sides)
    sheet.first_target = read_number("first_target", document.get("first_target"), 1, sheet.target)
    sheet.hand_begun = value_of(document, "hand_begun", bool, False)
    sheet.started_at = read_time(document, "started_at")
    sheet.was_won, sheet.won_at = "first_won_at" in document, read_time(document, "first_won_at")
    return sheet, form.typed_names()


def _scored(version: Any, sheet: Sheet, rules: HouseRules) -> Scored:
    given, sides = value_of(version, "entry", dict), sheet.seating.sides
    fields = entry_fields(sides, rules.points)
    _only(given, fields)
    # The fields without their form, which would double the time that a large import takes.
    values = {name: fields[name].to_python(text) for name, text in as_posted(given).items() if text}
    entry = Entry.from_fields({name: value for name, value in values.items() if value is not None}, sides)
    time.sleep(0)  # Lets the threads that serve other tables run.
    if problems := check(entry, rules):
        raise invalid(describe(problems, side_names(sheet.seating, sheet.players), words_for(rules)))
    return Scored.of(entry, rules)


def _hand(given: Any, sheet: Sheet, removed: bool, own_lead: bool) -> PlayedHand:
    """Before format 3, a hand had no lead of its own: the sheet's rule said whether to win by two."""
    if not isinstance(given, dict):
        raise wrong("entry")
    rules = _rules(given, sheet.rules)
    if not own_lead:
        rules = replace(rules, win_by_two=sheet.rules.win_by_two)
    earlier = tuple(
        _scored(each, sheet, rules) for each in value_of(given, "earlier", list, [])[-MAX_EARLIER_ENTRIES:]
    )
    return PlayedHand(
        0, 1, removed, _scored(given, sheet, rules), earlier, entered_at=read_time(given, "saved_at")
    )


def _row(hand: PlayedHand) -> Hand:
    return Hand(
        serial=hand.serial,
        position=hand.serial,
        entry=hand.now.text,
        earlier=f"[{','.join(each.text for each in hand.earlier)}]",
        house_rules=hand.now.rules.code,
        removed=hand.removed,
        entered_at=hand.entered_at,
    )


def _format(document: dict[str, Any]) -> int:
    if (version := read_number("format", document.get("format"), 1, 10**9)) is None:
        raise wrong("format")
    return version


def _hands(document: dict[str, Any], sheet: Sheet) -> list[PlayedHand]:
    kept, removed = value_of(document, "hands", list), value_of(document, "removed_hands", list, [])
    if len(kept) > MAX_HANDS or len(kept) + len(removed) > MAX_SERIAL:
        raise bad_file(_("This file has too many hands: a sheet holds %(most)d.") % {"most": MAX_HANDS})
    own_lead = _format(document) >= 3
    placed: list[tuple[int, PlayedHand]] = []
    for position, given in enumerate(kept, 1):
        with within(_("Hand %(number)d") % {"number": position}):
            hand = _hand(given, sheet, removed=False, own_lead=own_lead)
            placed.append((read_number("number", given.get("number"), 1, MAX_SERIAL) or position, hand))
    if missing := set(range(1, len(kept) + 1)) - {number for number, _hand in placed}:
        raise bad_file(_("Hand %(number)d is missing from this file.") % {"number": min(missing)})
    for given in removed:
        with within(_("A removed hand")):
            hand = _hand(given, sheet, removed=True, own_lead=own_lead)
            placed.append((read_number("after", given.get("after"), 0, len(kept)) or 0, hand))
    placed.sort(key=lambda each: (each[0], each[1].removed))
    return [hand._replace(serial=serial) for serial, (_place, hand) in enumerate(placed, 1)]


def _taps(document: dict[str, Any], sheet: Sheet, serial: int) -> list[Tap]:
    counts = value_of(document, "open_scopas", list, [])
    if len(counts) not in (0, sheet.seating.sides):
        raise wrong("open_scopas")
    # Not the sheet's own deck: its rules may have changed since the taps were made.
    most = HouseRules().deck // 2
    taps = [
        Tap(uid=new_key(), serial=serial, side=side)
        for side, count in enumerate(counts, 1)
        for _tap in range(read_number("open_scopas", count, 0, most) or 0)
    ]
    if len(taps) > most:
        message = _("“open_scopas” adds up to %(found)d, and one hand holds %(most)d at most.")
        raise bad_file(message % {"found": len(taps), "most": most})
    return taps


def require_known_format(document: dict[str, Any]) -> None:
    if (version := _format(document)) > FORMAT:
        message = _("This file comes from a newer Marquoir (format %(format)d). Update this one to open it.")
        raise bad_file(message % {"format": version})


def read_game(document: dict[str, Any]) -> Imported:
    if not {"format", "sides"} & document.keys():
        raise not_an_export()
    require_known_format(document)
    sheet, names = _sheet(document)
    hands = _hands(document, sheet)
    if ruling := read_ruling(document, sheet):
        hands = hands_as_ruled(sheet, hands, ruling)
        if sheet.called_winner or not Game(sheet, True, hands).winner:
            sheet.called_winner = ruling.winner
    summarise(Game(sheet, True, hands))
    return Imported(sheet, [_row(hand) for hand in hands], _taps(document, sheet, len(hands) + 1), names)
