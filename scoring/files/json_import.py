"""Reading export.json back. Only what was entered is read; the rest is derived afresh."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, NamedTuple, TypeVar

from django.utils.translation import gettext as _

from scoring.engine import HouseRules, check
from scoring.forms.hand import field_names, read_entry
from scoring.forms.problems import describe
from scoring.forms.reader import Reader, quoted
from scoring.forms.table import read_house_rules, read_new_sheet
from scoring.game import Scored
from scoring.keys import new_key
from scoring.limits import MAX_EARLIER_ENTRIES, MAX_HANDS, MAX_SERIAL
from scoring.models import Hand, Sheet, Tap
from scoring.refusals import Refusal
from scoring.tables import TABLES, side_names

from .json_export import FORMAT
from .json_text import bad_file, not_an_export, read_object

Kind = TypeVar("Kind")


class Imported(NamedTuple):
    """Rows that are checked but not yet stored."""

    sheet: Sheet
    hands: list[Hand]
    taps: list[Tap]


def _wrong(field: str) -> Refusal:
    return bad_file(_("“%(field)s” is missing or of the wrong kind.") % {"field": quoted(field)})


def _get(holder: Any, field: str, kind: type[Kind], default: Kind | None = None) -> Kind:
    value = holder.get(field) if isinstance(holder, dict) else None
    value = default if value is None else value
    if not isinstance(value, kind):
        raise _wrong(field)
    return value


def _as_posted(values: dict[str, Any]) -> dict[str, str]:
    """JSON values as a form would post them, so that the same readers check both."""
    posted = {}
    for field, value in values.items():
        if isinstance(value, list | dict):
            raise _wrong(field)
        if value is not None:
            posted[field] = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    return posted


def _number(field: str, value: Any, low: int, high: int) -> int | None:
    with _within(f"“{field}”"):
        reader = Reader(_as_posted({field: value}))
        number = reader.number(field, low, high)
        reader.finish()
    return number


@contextmanager
def _within(place: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise bad_file(
            _("%(place)s: %(message)s") % {"place": place, "message": refusal.message}
        ) from refusal


def _rules(holder: dict[str, Any], default: HouseRules) -> HouseRules:
    if holder.get("house_rules") is None:
        return default
    given = _get(holder, "house_rules", dict)
    _only(given, list(asdict(default)))
    reader = Reader(_as_posted(given))
    rules = read_house_rules(reader)
    reader.finish()
    return rules


def _only(given: dict[str, Any], known: list[str]) -> None:
    for field, value in given.items():
        if field not in known and value not in (None, ""):
            raise bad_file(_("“%(field)s” does not belong on this sheet.") % {"field": quoted(field)})


def _sheet(document: dict[str, Any]) -> Sheet:
    sides = [_get(side, "players", list) for side in _get(document, "sides", list)]
    sizes = [len(players) for players in sides]
    table = next((each for each in TABLES.values() if sizes == [each.seats // each.sides] * each.sides), None)
    if table is None:
        raise bad_file(
            _("The sides in this file make no table: it takes 2 to 6 players, alone or in equal teams.")
        )
    if document.get("target") in (None, ""):
        raise _wrong("target")
    seats = [player for players in zip(*sides, strict=True) for player in players]
    fields = {f"player_{seat}": player for seat, player in enumerate(seats, 1)}
    fields |= {name: document.get(name) for name in ("target", "first_dealer")}
    with _within(_("Players and target")):
        sheet = read_new_sheet(_as_posted(fields | {"table": table.code}))
    sheet.house_rules = _rules(document, HouseRules()).code
    sheet.called_winner = _number("called_winner", document.get("called_winner"), 1, table.sides)
    return sheet


def _scored(version: Any, sheet: Sheet, rules: HouseRules) -> Scored:
    given, sides = _get(version, "entry", dict), sheet.seating.sides
    _only(given, field_names(rules.points, sides))
    reader = Reader(_as_posted(given))
    entry = read_entry(reader, sides)
    reader.finish()
    reader.errors = describe(check(entry, rules), side_names(sheet.seating, sheet.players))
    reader.finish()
    return Scored.of(entry, rules)


def _hand(given: Any, sheet: Sheet, removed: bool) -> Hand:
    if not isinstance(given, dict):
        raise _wrong("entry")
    rules = _rules(given, sheet.rules)
    earlier = [
        _scored(each, sheet, rules).text for each in _get(given, "earlier", list, [])[-MAX_EARLIER_ENTRIES:]
    ]
    return Hand(
        entry=_scored(given, sheet, rules).text,
        earlier=f"[{','.join(earlier)}]",
        house_rules=rules.code,
        removed=removed,
    )


def _hands(document: dict[str, Any], sheet: Sheet) -> list[Hand]:
    kept, removed = _get(document, "hands", list), _get(document, "removed_hands", list, [])
    if len(kept) > MAX_HANDS or len(kept) + len(removed) > MAX_SERIAL:
        raise bad_file(_("This file has too many hands: a sheet holds %(most)d.") % {"most": MAX_HANDS})
    placed: list[tuple[int, Hand]] = []
    for position, given in enumerate(kept, 1):
        with _within(_("Hand %(number)d") % {"number": position}):
            hand = _hand(given, sheet, removed=False)
            placed.append((_number("number", given.get("number"), 1, MAX_SERIAL) or position, hand))
    if missing := set(range(1, len(kept) + 1)) - {number for number, _hand in placed}:
        raise bad_file(_("Hand %(number)d is missing from this file.") % {"number": min(missing)})
    for given in removed:
        with _within(_("A removed hand")):
            hand = _hand(given, sheet, removed=True)
            placed.append((_number("after", given.get("after"), 0, len(kept)) or 0, hand))
    hands = [hand for _place, hand in sorted(placed, key=lambda each: (each[0], each[1].removed))]
    for serial, hand in enumerate(hands, 1):
        hand.serial = serial
    return hands


def _taps(document: dict[str, Any], sheet: Sheet, serial: int) -> list[Tap]:
    counts = _get(document, "open_scopas", list, [])
    if len(counts) not in (0, sheet.seating.sides):
        raise _wrong("open_scopas")
    return [
        Tap(uid=new_key(), serial=serial, side=side, state=Tap.State.OPEN)
        for side, count in enumerate(counts, 1)
        for _tap in range(_number("open_scopas", count, 0, HouseRules().deck // 2) or 0)
    ]


def read_export(content: bytes) -> Imported:
    document = read_object(content)
    if not {"format", "sides"} & document.keys():
        raise not_an_export()
    if (version := _number("format", document.get("format"), 1, 10**9)) is None:
        raise _wrong("format")
    if version > FORMAT:
        message = _("This file comes from a newer Marquoir (format %(format)d). Update this one to open it.")
        raise bad_file(message % {"format": version})
    sheet = _sheet(document)
    hands = _hands(document, sheet)
    return Imported(sheet, hands, _taps(document, sheet, len(hands) + 1))
