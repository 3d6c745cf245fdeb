"""The organiser's forms."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from scoring.common import values
from scoring.common.database import can_store, cannot_store
from scoring.common.forms import ChoiceField, Form, NameField, NumberField, SwitchField, TypedField
from scoring.common.limits import MAX_ENTERED_POINTS, MAX_ENTRANT, MAX_TARGET, MAX_TITLE
from scoring.common.names import in_text, player_id
from scoring.engine import GAMES, HouseRules
from scoring.models import Contest
from scoring.sheets.forms.table import TargetForm, chosen_game, following_the_game, rule_fields
from scoring.sheets.match import games_to_win

from .entrant_list import MOST_LINES, PastedList
from .pairing.formats import BEST_OF, MAX_ENTRANTS, MAX_ROUNDS, POOL_SIZES
from .pairing.play import Format, Match
from .wording import too_many

LARGEST_ID = 2**63 - 1
ERRORS_SHOWN = 5
LONGEST_LIST = 100_000
FIELDS_OF_FORMATS = {
    "rounds": (Format.ROUNDS,),
    "pool_size": (Format.POOLS,),
    "qualify": (Format.ROUNDS, Format.ALL, Format.POOLS),
}
"""Another format ignores them."""
LARGE_HAND = 10
"""A last hand seldom takes the winner further past the target than this."""
CLOSE_FINISH = 3
"""When both sides reach the target, they seldom end further apart than this."""


class SettingsForm(TargetForm):
    """A contest's title, format and game. Whether the format suits the list is asked when round 1 starts."""

    title = NameField(MAX_TITLE)
    format = ChoiceField(tuple(Format))
    rounds = NumberField(1, MAX_ROUNDS)
    pool_size = NumberField(POOL_SIZES[0], POOL_SIZES[-1])
    qualify = NumberField(1, MAX_ENTRANTS)
    share_third = SwitchField()
    seeded = SwitchField()
    request_id = TypedField(values.request_id)

    def __init__(self, data: Mapping[str, str]) -> None:
        data = dict(following_the_game(data))
        for field, formats in FIELDS_OF_FORMATS.items():
            if data.get("format") and data["format"].strip().lower() not in formats:
                data[field] = ""
        # A suggestion that was not touched is no choice: it goes on following the list.
        if data.get("format") == data.get("suggested") and not any(map(data.get, FIELDS_OF_FORMATS)):
            data["format"] = ""
        if not data.get("format"):
            data["pool_size"] = ""  # Pools are never the usual format.
        super().__init__(data, chosen_game(data))
        self.fields["game"] = ChoiceField(GAMES)

    def plan_columns(self) -> dict[str, Any]:
        """A field that is wrong counts as blank here, so that a preview can be made."""
        self.is_valid()
        given = self.cleaned_data
        numbers = {field: given.get(field) or 0 for field in FIELDS_OF_FORMATS}
        switches = {field: bool(given.get(field)) for field in ("share_third", "seeded")}
        target = given.get("target") or given.get("other_target") or GAMES[self.game]
        return {"format": given.get("format") or "", "target": target, **numbers, **switches}

    def columns(self) -> dict[str, Any]:
        return {
            "title": self.accepted()["title"],
            "house_rules": self.house_rules().code,
            **self.plan_columns(),
        }


def fields_over(contest: Contest, posted: Mapping[str, str]) -> dict[str, str]:
    """The fields of a contest's settings, with a post over them. What it leaves out stays as it is.

    An unticked box is not posted, so the page says that it is `whole`.
    """
    rules = HouseRules.from_code(contest.house_rules)
    kept = {"title": contest.title, "format": contest.format, "game": rules.game}
    if "whole" in posted:
        return kept | dict(posted)
    kept |= {field: "on" for field in ("share_third", "seeded") if getattr(contest, field)}
    if posted.get("format", contest.format) == contest.format:
        kept |= {field: str(getattr(contest, field) or "") for field in FIELDS_OF_FORMATS}
    if posted.get("game", rules.game) == rules.game:
        kept |= {"target": str(contest.target), **rule_fields(rules)}
    return kept | dict(posted)


class ListForm(Form):
    """The one box for a name or for many."""

    entrants = TypedField(str)

    def __init__(self, data: Mapping[str, str]) -> None:
        text = data.get("entrants") or data.get("name", "")
        super().__init__({**data, "entrants": text})
        self.is_too_long = len(text) > LONGEST_LIST or len(text.splitlines()) > MOST_LINES
        self.pasted = PastedList("" if self.is_too_long else text, data)

    def _faults(self) -> Iterator[str]:
        if self.is_too_long:
            yield _("This list is too long: paste %(most)d lines at most.") % {"most": MOST_LINES}
        if len(self.pasted.entrants) > MAX_ENTRANTS:
            yield too_many(len(self.pasted.entrants))
        first_lines: dict[str, int] = {}
        for line in self.pasted.entrants:
            name, first = line.name, first_lines.setdefault(player_id(line.name), line.number)
            figures = {"line": line.number, "first": first, "length": len(name), "most": MAX_ENTRANT}
            if len(name) > MAX_ENTRANT:
                message = _("Line %(line)d, “%(name)s”, is too long. Shorten it to %(most)d characters.")
                yield message % {**figures, "name": in_text(values.quoted(name))}
            elif not can_store(name, MAX_ENTRANT):
                yield cannot_store(in_text(name))
            elif first != line.number:
                message = _(
                    "Lines %(first)d and %(line)d are both “%(name)s”. Remove one, or tell them apart."
                )
                yield message % {**figures, "name": in_text(name)}

    def clean_entrants(self) -> list[str]:
        if faults := list(islice(self._faults(), ERRORS_SHOWN)):
            raise ValidationError(faults)
        return [line.name for line in self.pasted.entrants]

    @property
    def needs_a_look(self) -> bool:
        """Whether a page, which posts `usual`, has yet to show back a list that leaves room for doubt."""
        return "usual" in self.data and not (self.pasted.is_plain or self.pasted.was_shown(self.data))


class AgainForm(Form):
    consolation = SwitchField()
    new_season = SwitchField()
    request_id = TypedField(values.request_id)


class RoundForm(Form):
    through = TypedField(lambda ids: {values.number(each, 1, LARGEST_ID) for each in ids.split()} - {None})
    target = NumberField(1, MAX_TARGET)
    best_of = ChoiceField(BEST_OF)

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

    def __init__(self, data: Mapping[str, str], match: Match) -> None:
        super().__init__(data)
        self.match = match
        self.in_points = not (values.visible(data.get("forfeit", "")) or data.get("clear") == "on")
        if self.in_points:
            blank = {"required": _("Enter both sides’ points.")}
            for field in self.places:
                self.fields[field] = NumberField(0, MAX_ENTERED_POINTS, required=True, error_messages=blank)

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.in_points or self.errors:
            return
        needed = games_to_win(self.match.best_of)
        if given["points_1"] == given["points_2"]:
            self.add_error("points_1", _("A match needs a winner: the two scores must differ."))
        elif needed > 1 and max(given["points_1"], given["points_2"]) != needed:
            self.add_error(
                "points_1", _("Enter the games won. The winner has %(count)d.") % {"count": needed}
            )

    def doubt(self, lead: int) -> str:
        """Why these points look like a typing mistake, if they do. `lead` is what a winner needs."""
        if not self.in_points or self.match.best_of > 1:
            return ""
        target = self.match.target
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
    name = NameField(MAX_ENTRANT, required=True, error_messages={"required": gettext_lazy("Enter a name.")})
    seed = NumberField(1, MAX_ENTRANTS)


class ContestLinkForm(Form):
    def __init__(self, data: Mapping[str, str], tables: int) -> None:
        super().__init__(data)
        self.require("link", ChoiceField(("organiser", "viewing", *range(1, tables + 1))))
