"""The organiser's forms."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import islice

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.common import values
from scoring.common.forms import ChoiceField, Form, NameField, NumberField, SwitchField, TypedField
from scoring.common.limits import MAX_ENTERED_POINTS, MAX_TITLE
from scoring.engine import GAMES
from scoring.models import Contest
from scoring.sheets.forms.table import TargetForm, chosen_game, following_the_game

from .entrant_list import list_errors, read_list
from .pairing.formats import ENTRANTS, MAX_ENTRANTS, MIN_ENTRANTS, most_rounds, usual_format
from .pairing.play import Format
from .wording import format_limits, size_limits

LARGEST_ID = 2**63 - 1
ERRORS_SHOWN = 5
LARGE_HAND = 10
"""A last hand seldom takes the winner further past the target than this."""
CLOSE_FINISH = 3
"""When both sides reach the target, they seldom end further apart than this."""


class OptionsForm(Form):
    size = 0
    """The number of entrants, which the formats and rounds are checked against."""

    title = NameField(MAX_TITLE)
    format = ChoiceField(tuple(Format))
    rounds = TypedField(str)

    def usual_format(self) -> Format | None:
        return None

    def clean_format(self) -> Format | None:
        format: Format | None = self.cleaned_data["format"] or self.usual_format()
        if format and self.size in ENTRANTS[Format.ROUNDS] and self.size not in ENTRANTS[format]:
            raise ValidationError(format_limits(format, self.size))
        return format

    def clean_rounds(self) -> int:
        """0 stands for the usual number, and for a format that has no choice."""
        if self.cleaned_data.get("format") is not Format.ROUNDS or self.size < MIN_ENTRANTS:
            return 0
        with suppress(ValidationError):
            return values.number(self.cleaned_data["rounds"], 1, most_rounds(self.size)) or 0
        message = _("With %(entrants)d entrants, enter from 1 to %(most)d games each.")
        message %= {"entrants": self.size, "most": most_rounds(self.size)}
        if self.size in ENTRANTS[Format.ALL]:
            message += " " + _("For more, let everybody meet everybody.")
        raise ValidationError(message)


class NewContestForm(OptionsForm, TargetForm):
    places = TargetForm.places

    entrants = TypedField(str)
    request_id = TypedField(values.request_id)

    def __init__(self, data: Mapping[str, str]) -> None:
        data = following_the_game(data)
        super().__init__(data, chosen_game(data))
        self.fields["game"] = ChoiceField(GAMES)
        self.listed = read_list(data.get("entrants", ""))
        self.size = len(self.listed)

    def usual_format(self) -> Format:
        return usual_format(self.size)

    def clean_entrants(self) -> list[str]:
        if not MIN_ENTRANTS <= self.size <= MAX_ENTRANTS:
            raise ValidationError(size_limits(self.size))
        if faults := list(islice(list_errors(self.listed), ERRORS_SHOWN)):
            raise ValidationError(faults)
        return [each.name for each in self.listed]

    def contest(self) -> Contest:
        given = self.accepted()
        return Contest(
            title=given["title"],
            format=given["format"],
            rounds=given["rounds"],
            target=self.chosen_target() or GAMES[self.game],
            house_rules=self.house_rules().code,
        )


class RoundForm(Form):
    through = TypedField(lambda ids: {values.number(each, 1, LARGEST_ID) for each in ids.split()} - {None})

    def __init__(self, posted: QueryDict) -> None:
        """A page posts `through` once for each ticked box."""
        super().__init__({**posted.dict(), "through": " ".join(posted.getlist("through"))})
        self.require("number", NumberField(1, 99))


class UndoForm(Form):
    discard = SwitchField()
    seen = NumberField(1, 2**62)


class ResultForm(Form):
    places = {"points_1": "points", "points_2": "points"}

    forfeit = ChoiceField((1, 2))

    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        self.in_points = not (values.visible(data.get("forfeit", "")) or data.get("clear") == "on")
        if self.in_points:
            blank = {"required": _("Enter both sides’ points.")}
            for field in self.places:
                self.fields[field] = NumberField(0, MAX_ENTERED_POINTS, required=True, error_messages=blank)

    def clean(self) -> None:
        given = self.cleaned_data
        if self.in_points and not self.errors and given["points_1"] == given["points_2"]:
            self.add_error("points_1", _("A match needs a winner: the two scores must differ."))

    def doubt(self, target: int, lead: int) -> str:
        """Why these points look like a typing mistake, if they do. `lead` is what a winner needs."""
        if not self.in_points:
            return ""
        low, high = sorted(self.accepted()[field] for field in self.places)
        if high < target:
            message = _("The game is to %(target)d, and nobody has reached that.")
        elif high - low < lead:
            message = _("The winner must lead by two points.")
        elif high > target + LARGE_HAND or (low >= target and high - low > CLOSE_FINISH):
            message = _("That is a lot of points for a game to %(target)d.")
        else:
            return ""
        return message % {"target": target}


class EntrantForm(Form):
    name = NameField(required=True, error_messages={"required": gettext_lazy("Enter a name.")})


class ContestLinkForm(Form):
    def __init__(self, data: Mapping[str, str], tables: int) -> None:
        super().__init__(data)
        self.require("link", ChoiceField(("organiser", "viewing", *range(1, tables + 1))))
