"""The forms about a whole series: its page, its title, its players' names, its links, and importing one."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from scoring.common.forms import ChoiceField, Form, NameField, NumberField, TypedField
from scoring.common.limits import MAX_TITLE
from scoring.common.names import player_id

from .statistics.standings import id_of


class Filters(NamedTuple):
    """What the series page is to show."""

    period: str = "all"
    season: int = 0
    """The year in which an earlier season began."""
    month: str = ""
    """Such as "2026-03"."""
    player: str = ""
    against: str = ""
    page: int = 1


class SeriesPageForm(Form):
    period = ChoiceField(("tonight", "year", "all"))
    season = NumberField(1899, 3000)
    month = TypedField(lambda typed: typed if re.fullmatch("[0-9]{4}-[0-9]{2}", typed) else "")
    player = TypedField(str)
    against = TypedField(str)
    page = NumberField(1, 10**9)

    def filters(self) -> Filters:
        """The filters in the query. A value that cannot be read is left out, not refused."""
        self.is_valid()
        return Filters(**{name: value for name, value in self.cleaned_data.items() if value})


class OptionsForm(Form):
    title = NameField(MAX_TITLE)
    season_month = NumberField(1, 12)

    def columns(self) -> dict[str, Any]:
        """Those that were posted."""
        return {
            name: value for name, value in self.accepted().items() if name in self.data and value is not None
        }


class RenameForm(Form):
    name = NameField(required=True, error_messages={"required": _("Enter the new name.")})
    # As it was posted: a seat's id starts with a space.
    player = TypedField(str)
    merge = TypedField(lambda typed: typed == "on")

    def __init__(self, data: Mapping[str, str], players: Collection[str]) -> None:
        super().__init__(data)
        self.players = players

    def clean_player(self) -> str:
        posted, name = self.cleaned_data["player"], self.cleaned_data.get("name")
        player = id_of(posted) if posted else ""
        # If only the new name is there, this is the same post again.
        done_before = player and name and player_id(name) in self.players
        if player not in self.players and not done_before:
            raise ValidationError(_("Choose one of the group’s players."))
        return player


class PartnersForm(Form):
    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        self.require("partners", ChoiceField((1, 2)))


class LinkForm(Form):
    only = ChoiceField(("game",))

    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        self.require("link", ChoiceField(("viewing", "scoring")))


class ImportForm(Form):
    # The import itself says what is wrong with an empty file.
    file = forms.FileField(allow_empty_file=True, error_messages={"required": _("Choose a file first.")})
