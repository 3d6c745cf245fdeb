"""What is shown of a hand that was posted and not saved: its preview, or why it was refused."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from scoring.common.names import in_text
from scoring.common.refusals import Refusal
from scoring.engine import NAPOLA_RUNS, Entry, HouseRules, Kind
from scoring.sheets.actions.corrections import checked
from scoring.sheets.forms.hand import EntryForm, in_other_form
from scoring.sheets.game import Game

from .history import point_cells
from .question import errors_of, question_of
from .sheet import form_parts

# More than these in one hand is likelier a slip than a feat. core/entry-forms.js has the same figures.
MANY_SCOPAS = 7
MANY_OTHER_POINTS = 20


def _far_beyond(entry: Entry, rules: HouseRules) -> tuple[int, int] | None:
    """A side, and its typed number that may be two sides' points run together, as 43 for 4 and 3."""
    awards = [point for point in rules.points if point.kind not in (Kind.TALLY, Kind.WRITTEN)]
    most = sum(point.worth * (NAPOLA_RUNS[-1] if point.kind is Kind.RUN else 1) for point in awards)
    fields = entry.to_fields()
    for side, scopas in enumerate(entry.scopas, 1):
        for field, likely in (("points", most + max(scopas, MANY_SCOPAS)), ("extra", MANY_OTHER_POINTS)):
            if (found := int(fields.get(f"{field}_{side}", 0))) > likely:
                return side, found
    return None


def _doubt(game: Game, rules: HouseRules, data: Mapping[str, str], entry: Entry) -> dict[str, str] | None:
    """Only a post with `agreed`, even blank, is asked about. A yes holds for the entry that was shown."""
    agreed = urlencode(entry.to_fields())
    if data.get("agreed", agreed) == agreed or not (unlikely := _far_beyond(entry, rules)):
        return None
    side, found = unlikely
    message = _("%(name)s: %(found)d points in one hand? Check each side’s box.")
    return {"message": message % {"name": in_text(game.names[side - 1]), "found": found}, "agreed": agreed}


def unsaved_form(game: Game, rules: HouseRules, data: Mapping[str, str]) -> dict[str, Any] | None:
    """The form again, if the post asks for another view of it, or holds a number to confirm first."""
    if data.get("preview") == "other-form":
        return form_parts(game, rules, in_other_form(data, len(game.names)), {})
    entry = EntryForm(data, len(game.names)).entry()
    if data.get("preview") == "lists":
        return form_parts(game, rules, data, {})
    doubt = _doubt(game, rules, data, entry)
    if not doubt and "preview" not in data:
        return None
    preview = point_cells(game.names, checked(game, entry, rules))
    return form_parts(game, rules, data, {}) | {"preview": preview, "doubt": doubt}


def refusal_parts(game: Game, refusal: Refusal) -> dict[str, Any]:
    return {"refused": True, "errors": errors_of(refusal), "question": question_of(refusal, game)}


def refused_form(game: Game, rules: HouseRules, data: Mapping[str, str], refusal: Refusal) -> dict[str, Any]:
    parts = refusal_parts(game, refusal)
    return form_parts(game, rules, data, parts["errors"]) | parts
