"""The forms of the "Scopa!" button, and of the question about scopas."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from django.core.exceptions import ValidationError

from scoring.common import values
from scoring.common.forms import ChoiceField, Form, NumberField, TypedField
from scoring.engine import BY_FIELD

from .hand import LARGEST


class TapForm(Form):
    tap = TypedField(values.device_id)
    scorer = TypedField(values.device_id)
    device = TypedField(values.device_id)
    age = TypedField(values.age)
    after = NumberField(0, LARGEST)

    def __init__(self, data: Mapping[str, str], sides: int) -> None:
        super().__init__(data)
        self.require("side", NumberField(1, sides))
        if not data.get("after"):
            self.require("serial", NumberField(1, LARGEST))

    def clean_tap(self) -> str:
        if not self.cleaned_data["tap"]:
            raise ValidationError(values.unreadable("tap"))
        return str(self.cleaned_data["tap"])

    def arguments(self) -> dict[str, Any]:
        """Those of `add_tap`."""
        given = self.accepted()
        return {
            "uid": given["tap"],
            "side": given["side"],
            "serial": given.get("serial", 0),
            "after": given["after"],
            "device": given["scorer"] or given["device"],
            "age": given["age"] or timedelta(0),
        }


class TakeBackForm(Form):
    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        self.require("answer", ChoiceField(["minus"]))


class TotalForm(Form):
    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        self.require("total", ChoiceField((*range(BY_FIELD["scopas"].limit + 1), "next")))
