"""The forms that post a hand. Its fields are made from the engine's scheme."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from urllib.parse import parse_qsl, urlencode

from django.core.exceptions import ValidationError
from django.forms import Field

from scoring.common import values
from scoring.common.forms import ChoiceField, Form, NumberField, SwitchField, TypedField
from scoring.common.tables import MAX_SIDES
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
)
from scoring.sheets.actions.submission import CLASH_ANSWERS, Clash, Submission

FORM = "form"
"""The place for messages that belong to no point."""

LARGEST = 999_999
CLASH = re.compile(rf"({'|'.join(CLASH_ANSWERS)}):([0-9]{{1,6}}):([0-9]{{1,6}})")


def _fields_of(point: Point, sides: range) -> Iterator[tuple[str, Field]]:
    """The fields that answer one point."""
    if point.kind not in (Kind.TALLY, Kind.WRITTEN):
        yield point.field, ChoiceField(sides if point.kind in (Kind.HOLDER, Kind.RUN) else (*sides, TIE))
    if point.kind is Kind.RUN:
        yield point.run_field, NumberField(NAPOLA_RUNS[0], NAPOLA_RUNS[-1])
    for side in sides:
        if point.kind is Kind.MOST:
            yield f"{point.field}_{side}", NumberField(0, HouseRules().in_deck(point))
        elif point.kind in (Kind.TALLY, Kind.WRITTEN):
            yield f"{point.field}_{side}", NumberField(0, point.limit)
        elif point.kind is Kind.PRIMIERA:
            yield from ((best_field(side, suit), ChoiceField(BEST_CARDS)) for suit in SUITS)
        yield from ((f"{rank}_{side}", NumberField(0, len(SUITS))) for rank, _value in point.ranks)


@cache
def entry_fields(sides: int, points: tuple[Point, ...] = SCHEME) -> dict[str, Field]:
    """By name. They are shared between forms: do not change them."""
    return {name: field for point in points for name, field in _fields_of(point, range(1, sides + 1))}


def is_written(data: Mapping[str, object]) -> bool:
    """Whether a form is the one for just the points: by its `entry`, or by what it holds."""
    return data.get("entry") == "points" or any(
        data[name] != "" for name in data if name.startswith("points_")
    )


def in_other_form(data: Mapping[str, str], sides: int) -> dict[str, str]:
    """Swaps the questions and just the points. The answers of the form that is left wait in `set_aside`."""
    answers = [name for name in entry_fields(sides) if not name.startswith("scopas_")]
    waiting = dict(parse_qsl(data.get("set_aside", "")))
    return {
        **{name: value for name, value in data.items() if name not in answers},
        **{name: value for name, value in waiting.items() if name in answers},
        "set_aside": urlencode({name: data[name] for name in answers if data.get(name)}),
        "entry": "questions" if is_written(data) else "points",
    }


def _house_rules(typed: str) -> HouseRules | None:
    with suppress(ValueError):
        return HouseRules.from_code(code) if (code := values.visible(typed)) else None
    raise ValidationError(values.unreadable("house_rules"))


def _clash(typed: str) -> Clash | None:
    if found := CLASH.fullmatch(text := values.visible(typed)):
        return Clash(found[1], int(found[2]), int(found[3]))
    if text:
        raise ValidationError(values.unreadable("clash"))
    return None


class EntryForm(Form):
    """Checks that each value is of the right kind. Whether they can all be true is for the engine to say."""

    places = {name: point.field for point in SCHEME for name in entry_fields(MAX_SIDES, (point,))}

    def __init__(self, data: Mapping[str, str], sides: int) -> None:
        super().__init__(data)
        self.sides = sides
        self.fields |= {name: field for name, field in entry_fields(sides).items() if name in data}

    def entry(self) -> Entry:
        given = self.accepted()
        fields = {name: given[name] for name in entry_fields(self.sides) if given.get(name) is not None}
        if self.data.get("entry") == "points":
            # Left blank, that form lacks its points, and not the answers that it never asked for.
            fields.setdefault("points_1", 0)
        return Entry.from_fields(fields, self.sides)


class CorrectionForm(EntryForm):
    places = EntryForm.places | dict.fromkeys(("version", "clash"), FORM)

    clash = TypedField(_clash)

    def __init__(self, data: Mapping[str, str], sides: int) -> None:
        super().__init__(data, sides)
        self.require("version", NumberField(1, LARGEST))


class HandForm(EntryForm):
    places = EntryForm.places | dict.fromkeys(
        ("number", "serial", "request_id", "edition", "removed", "after", "house_rules", "clash", "seen"),
        FORM,
    )

    serial = NumberField(1, LARGEST)
    request_id = TypedField(values.request_id)
    edition = NumberField(1, LARGEST)
    removed = SwitchField()
    after = NumberField(0, LARGEST)
    house_rules = TypedField(_house_rules)
    clash = TypedField(_clash)
    seen = TypedField(values.ids, "seen")
    scorer = TypedField(values.device_id)
    age = TypedField(values.age)

    def __init__(self, data: Mapping[str, str], sides: int) -> None:
        super().__init__(data, sides)
        self.require("number", NumberField(1, LARGEST))

    def submission(self) -> Submission:
        given = self.accepted()
        return Submission(
            number=given["number"],
            entry=self.entry(),
            request_id=given["request_id"],
            edition=given["edition"] or 1,
            removed=given["removed"],
            after=given["after"],
            serial=given["serial"],
            rules=given["house_rules"],
            clash=given["clash"],
            seen=frozenset(given["seen"]) if "seen" in self.data else None,
            scorer=given["scorer"],
            age=given["age"],
        )


class VersionForm(Form):
    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        self.require("version", NumberField(1, LARGEST))
