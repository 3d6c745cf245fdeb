"""Django form fields that read values as values.py does, and a form whose errors become a refusal."""

from collections.abc import Callable, Collection
from typing import Any, ClassVar

from django import forms

from . import values
from .limits import MAX_NAME
from .refusals import invalid


class TypedField(forms.Field):
    """A field that `read` parses, given the typed text and the `limits`. It is optional by default."""

    def __init__(
        self, read: Callable[..., Any], *limits: object, required: bool = False, **options: Any
    ) -> None:
        super().__init__(required=required, **options)
        self.read, self.limits = read, limits

    def to_python(self, value: str | None) -> Any:
        return self.read(value or "", *self.limits)


class NumberField(TypedField):
    def __init__(self, low: int, high: int, **options: Any) -> None:
        super().__init__(values.number, low, high, **options)


class ChoiceField(TypedField):
    def __init__(self, choices: Collection[int | str], **options: Any) -> None:
        super().__init__(values.choice, choices, **options)


class SwitchField(TypedField):
    def __init__(self) -> None:
        super().__init__(values.switch)


class NameField(TypedField):
    def __init__(self, most: int = MAX_NAME, **options: Any) -> None:
        super().__init__(values.name, most, **options)


class Form(forms.Form):
    places: ClassVar[dict[str, str]] = {}
    """Where a page shows a field's messages, if not under that field's own name."""

    def require(self, name: str, field: forms.Field) -> None:
        """Add a required field. Only a program could leave it out, so its message gives its name."""
        field.required, field.error_messages["required"] = True, values.missing(name)
        self.fields[name] = field

    def errors_by_place(self) -> dict[str, list[str]]:
        errors: dict[str, list[str]] = {}
        for field, messages in self.errors.items():
            shown = errors.setdefault(self.places.get(field, field), [])
            shown += [str(message) for message in messages if message not in shown]
        return errors

    def accepted(self) -> dict[str, Any]:
        """The cleaned data. A form with errors is refused, with its messages by place."""
        if self.is_valid():
            return self.cleaned_data
        raise invalid(self.errors_by_place())
