"""The forms that set a sheet up: who plays, to how many, under which house rules."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from scoring.common import values
from scoring.common.forms import ChoiceField, Form, NameField, NumberField, SwitchField, TypedField
from scoring.common.limits import MAX_NAME, MAX_TARGET
from scoring.common.names import own_names
from scoring.common.tables import MAX_SIDES, TABLES, usual_table
from scoring.common.wording.terms import HOUSE_RULES
from scoring.engine import BY_FIELD, GAMES, RULES_OF, Entry, HouseRules
from scoring.models import Sheet

OTHER = "other"
SWITCHES = {rule: ("deck", "36") if rule == "deck_36" else (rule, "on") for rule in HOUSE_RULES}
"""For each house rule, the field and the value that turn it on."""
RULE_FIELDS = tuple(field for field, _value in SWITCHES.values())
FIELDS_LACKED = {
    game: tuple(field for rule, (field, _on) in SWITCHES.items() if rule not in rules)
    for game, rules in RULES_OF.items()
}
"""For each game, the fields of the house rules that it does not have."""
NEVER_TOGETHER = ("napola", "deck_36")


def following_the_game(data: Mapping[str, str]) -> Mapping[str, str]:
    """What the script does as a game is chosen, for a form that had none: only that posts `was_game`."""
    if "was_game" not in data:
        return data
    game, fields = data.get("game", "scopa"), dict(data.items())
    target = fields.get("other_target" if fields.get("target") == OTHER else "target")
    if game != data["was_game"] and target == data.get("was_target"):
        fields |= {"target": "", "other_target": ""}
    if game != data["was_game"] and data.get("table") == usual_table(data["was_game"]):
        fields["table"] = usual_table(game)
    hidden = ("was_game", *FIELDS_LACKED.get(game, ()))
    return {name: value for name, value in fields.items() if name not in hidden}


def _chosen(data: Mapping[str, str], field: str, choices: Collection[str], usual: str) -> str:
    """A choice that decides which other fields a form has. If it is wrong, its own field says so."""
    with suppress(ValidationError):
        return str(values.choice(data.get(field, ""), choices) or usual)
    return usual


def chosen_game(data: Mapping[str, str]) -> str:
    return _chosen(data, "game", GAMES, "scopa")


class HouseRulesForm(Form):
    places = dict.fromkeys(RULE_FIELDS, "house_rules")

    def __init__(self, data: Mapping[str, str], game: str) -> None:
        super().__init__(data)
        self.game = game
        for field in RULE_FIELDS:
            self.fields[field] = ChoiceField((40, 36)) if field == "deck" else SwitchField()

    def clean(self) -> None:
        napola, re_bello = self.cleaned_data.get("napola"), self.cleaned_data.get("re_bello")
        short_deck = self.cleaned_data.get("deck") == 36
        if "napola" in FIELDS_LACKED[self.game] and (napola or re_bello or short_deck):
            message = _("%(game)s has no Napola, Re bello or 36-card deck. Untick them, or choose Scopa.")
            self.add_error("deck", message % {"game": self.game.capitalize()})
        elif napola and short_deck:
            message = _("A Napola needs the two of coins, which 36 cards lack. Choose one of them.")
            self.add_error("deck", message)

    def house_rules(self) -> HouseRules:
        """A game ignores the ways of settling the fourth point that are not its own."""
        given = self.accepted()
        fields = [field for field in RULE_FIELDS if field not in FIELDS_LACKED[self.game]]
        return HouseRules(game=self.game, **{field: given[field] for field in fields if given.get(field)})


class TargetForm(HouseRulesForm):
    places = HouseRulesForm.places | {"other_target": "target"}

    def __init__(self, data: Mapping[str, str], game: str) -> None:
        super().__init__(data, game)
        # Beside 11 and 21, the form has a button that opens a box for any other target.
        if values.visible(data.get("target", "")) == OTHER:
            blank = _("Enter the target, from 1 to %(most)d.") % {"most": MAX_TARGET}
            self.fields["other_target"] = NumberField(
                1, MAX_TARGET, required=True, error_messages={"required": blank}
            )
        else:
            self.fields["target"] = NumberField(1, MAX_TARGET)

    def chosen_target(self) -> int | None:
        given = self.accepted()
        return given.get("target") or given.get("other_target")


class TableForm(TargetForm):
    def __init__(self, data: Mapping[str, str], game: str, seats: int, longest_name: int) -> None:
        super().__init__(data, game)
        self.seats = range(1, seats + 1)
        for seat in self.seats:
            self.fields[f"player_{seat}"] = NameField(longest_name)
        self.fields["first_dealer"] = NumberField(1, seats)


class NewGameForm(TableForm):
    places = TableForm.places | {f"points_{side}": "points" for side in range(1, MAX_SIDES + 1)}

    table = ChoiceField(TABLES)
    request_id = TypedField(values.request_id)
    age = TypedField(values.age)

    def __init__(self, data: Mapping[str, str], longest_name: int = MAX_NAME) -> None:
        data = following_the_game(data)
        game = chosen_game(data)
        self.seating = TABLES[_chosen(data, "table", TABLES, usual_table(game))]
        super().__init__(data, game, self.seating.seats, longest_name)
        self.fields["game"] = ChoiceField(GAMES)
        self.points = [f"points_{side}" for side in range(1, self.seating.sides + 1)]
        for field in self.points:
            self.fields[field] = NumberField(0, BY_FIELD["points"].limit)

    def typed_names(self) -> list[str]:
        return [self.accepted()[f"player_{seat}"] for seat in self.seats]

    def sheet(self) -> Sheet:
        given = self.accepted()
        return Sheet(
            table=self.seating.code,
            players=own_names(self.typed_names()),
            target=self.chosen_target() or GAMES[self.game],
            first_dealer=given["first_dealer"] or 1,
            house_rules=self.house_rules().code,
        )

    def score_so_far(self) -> Entry | None:
        """The score to carry on from, as a hand written as points. 0–0 is a game's own start."""
        points = {field: self.accepted()[field] or 0 for field in self.points}
        return Entry.from_fields(points, self.seating.sides) if any(points.values()) else None


class SettingsForm(TableForm):
    """A field that is left out, or equal to its `was_` twin, is no change.

    So a form that lay open on one phone does not undo what another phone did meanwhile.
    """

    every_game = SwitchField()

    def __init__(self, data: Mapping[str, str], sheet: Sheet) -> None:
        # An unticked box is not posted, so only this twin tells that the form had the house rules at all.
        self.has_rules = "was_house_rules" in data
        read = {field: value for field, value in data.items() if self.has_rules or field not in RULE_FIELDS}
        longest_name = max(MAX_NAME, *map(len, sheet.players))  # A contest's names may be longer.
        super().__init__(read, sheet.rules.game, sheet.seating.seats, longest_name)

    def changes(self) -> dict[str, Any]:
        """Arguments for `change_sheet`."""
        given = self.accepted()
        names = {seat: given[f"player_{seat}"] for seat in self.seats if f"player_{seat}" in self.data}
        columns = {
            "target": self.chosen_target(),
            "first_dealer": given["first_dealer"],
            "house_rules": self.house_rules().code if self.has_rules else None,
        }
        was = self.data.get
        changed = {name: new for name, new in columns.items() if new and str(new) != was(f"was_{name}")}
        renamed = {seat: new for seat, new in names.items() if new != was(f"was_player_{seat}")}
        return {"names": renamed, **changed}


def only_passes_the_deal(data: Mapping[str, str]) -> bool:
    """Whether a post of the settings names the first dealer, and no other setting."""
    others = ("player_", "target", "other_target", "was_house_rules", "every_game", *RULE_FIELDS)
    return bool(data.get("first_dealer")) and not any(field.startswith(others) for field in data)


class PlayOnForm(Form):
    def __init__(self, data: Mapping[str, str]) -> None:
        super().__init__(data)
        self.require("target", NumberField(1, MAX_TARGET))


class EndForm(Form):
    hand_begun = SwitchField()

    def __init__(self, data: Mapping[str, str], sides: int) -> None:
        super().__init__(data)
        self.require("winner", ChoiceField((*range(1, sides + 1), "none")))

    def clean_winner(self) -> int | None:
        winner = self.cleaned_data["winner"]
        return winner if isinstance(winner, int) else None


def rule_fields(rules: HouseRules) -> dict[str, str]:
    """The fields that choose this game and its house rules."""
    return {"game": rules.game, "deck": "40", **dict(SWITCHES[rule] for rule in rules.chosen)}


def sheet_fields(sheet: Sheet) -> dict[str, str]:
    """The fields that would start a sheet like this one."""
    names = {f"player_{seat}": name for seat, name in enumerate(sheet.players, 1)}
    return {"table": sheet.table, "target": str(sheet.next_target), **rule_fields(sheet.rules), **names}
