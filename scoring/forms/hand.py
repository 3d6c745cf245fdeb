"""The fields of a hand."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from urllib.parse import parse_qsl, urlencode

from django.utils.translation import gettext as _

from scoring.engine import (
    BEST_CARDS,
    NAPOLA_RUNS,
    SCHEME,
    SUITS,
    TIE,
    Entry,
    HouseRules,
    Kind,
    Point,
    best_field,
    of_kind,
)
from scoring.limits import MAX_REQUEST_ID
from scoring.writes.submission import BEFORE, CLASH_ANSWERS, Clash, Submission

from . import values
from .reader import Reader

FORM = "form"
"""The place for messages that belong to no point."""

LARGEST = 999_999
FULL_DECK = HouseRules()
CLASH = re.compile(rf"({'|'.join((*CLASH_ANSWERS, BEFORE))}):([0-9]{{1,6}}):([0-9]{{1,6}})")


def read_entry(reader: Reader, sides: int) -> Entry:
    """Whether each value is of the right kind. Whether they can all be true is for the engine to say."""
    numbers = range(1, sides + 1)
    fields: dict[str, int | str | None] = {}
    for side in numbers:
        for point in of_kind(Kind.MOST, Kind.TALLY, Kind.WRITTEN):
            most = FULL_DECK.in_deck(point) if point.kind is Kind.MOST else point.limit
            name = f"{point.field}_{side}"
            fields[name] = reader.number(name, 0, most, point.field)
        for point in of_kind(Kind.SEVENS):
            for field, _value in point.ranks:
                fields[f"{field}_{side}"] = reader.number(f"{field}_{side}", 0, len(SUITS), point.field)
        for suit in SUITS:
            fields[best_field(side, suit)] = reader.choice(best_field(side, suit), BEST_CARDS, "primiera")
    if reader.text("entry") == "points":
        # Left blank, that form lacks its points, and not the answers that it never asked for.
        fields["points_1"] = fields["points_1"] or 0
    for point in of_kind(Kind.MOST, Kind.PRIMIERA):
        fields[point.field] = reader.choice(point.field, (*numbers, TIE))
    for point in of_kind(Kind.HOLDER, Kind.RUN):
        fields[point.field] = reader.choice(point.field, numbers)
    for point in of_kind(Kind.RUN):
        fields[point.run_field] = reader.number(point.run_field, NAPOLA_RUNS[0], NAPOLA_RUNS[-1], point.field)
    return Entry.from_fields({name: value for name, value in fields.items() if value is not None}, sides)


def is_written(data: Mapping[str, object]) -> bool:
    """Whether a form is the one for just the points: by its `entry`, or by what it holds."""
    return data.get("entry") == "points" or any(
        data[name] != "" for name in data if name.startswith("points_")
    )


def in_other_form(data: Mapping[str, str], sides: int) -> dict[str, str]:
    """Swaps the questions and just the points. The answers of the form that is left wait in `set_aside`."""
    answers = [name for name in entry_field_names(sides) if not name.startswith("scopas_")]
    waiting = dict(parse_qsl(data.get("set_aside", "")))
    return {
        **{name: value for name, value in data.items() if name not in answers},
        **{name: value for name, value in waiting.items() if name in answers},
        "set_aside": urlencode({name: data[name] for name in answers if data.get(name)}),
        "entry": "questions" if is_written(data) else "points",
    }


def entry_field_names(sides: int) -> list[str]:
    return field_names(SCHEME, sides)


def field_names(points: Sequence[Point], sides: int) -> list[str]:
    """The fields that answer these points."""
    numbers = range(1, sides + 1)
    counted = [point.field for point in points if point.kind in (Kind.MOST, Kind.TALLY, Kind.WRITTEN)]
    counted += dict.fromkeys(field for point in points for field, _value in point.ranks)
    has_primiera = any(point.kind is Kind.PRIMIERA for point in points)
    return [
        *dict.fromkeys(point.field for point in points if point.kind not in (Kind.TALLY, Kind.WRITTEN)),
        *(point.run_field for point in points if point.kind is Kind.RUN),
        *(f"{field}_{side}" for field in counted for side in numbers),
        *(best_field(side, suit) for side in numbers for suit in SUITS if has_primiera),
    ]


def read_rules(reader: Reader) -> HouseRules | None:
    """The house rules that the form was showing, which a hand kept on a phone may have outlived."""
    try:
        return HouseRules.from_code(code) if (code := reader.text("house_rules")) else None
    except ValueError:
        reader.unreadable("house_rules", FORM)
        return None


def read_clash(reader: Reader) -> Clash | None:
    if found := CLASH.fullmatch(text := reader.text("clash")):
        return Clash(found[1], int(found[2]), int(found[3]))
    if text:
        reader.unreadable("clash", FORM)
    return None


def read_submission(data: Mapping[str, str], sides: int) -> Submission:
    reader = Reader(data)
    request_id = data.get("request_id", "")
    if len(request_id) > MAX_REQUEST_ID:
        reader.refuse(FORM, _("A request id has %(most)d characters at most.") % {"most": MAX_REQUEST_ID})
    submission = Submission(
        number=reader.required_number("number", 1, LARGEST, FORM),
        entry=read_entry(reader, sides),
        request_id=request_id,
        amends=tuple(reader.request_ids("amends", FORM)),
        serial=reader.number("serial", 1, LARGEST, FORM),
        rules=read_rules(reader),
        clash=read_clash(reader),
        seen=frozenset(reader.ids("seen", FORM)) if "seen" in data else None,
        scorer=reader.advisory_id("scorer"),
        age=reader.age(),
        begun=(values.age(data["begun"]) or timedelta(0)) if "begun" in data else None,
    )
    reader.finish()
    return submission
