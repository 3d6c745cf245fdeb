"""What the forms that set a contest up show: a list as it reads, and the formats that suit it."""

from collections.abc import Iterable
from typing import Any

from scoring.common.names import player_id
from scoring.contests.cells import lookalikes
from scoring.contests.forms import ListForm, SettingsForm
from scoring.contests.pairing.formats import POOL_SIZES, USUAL_POOL
from scoring.contests.queries import plan_of
from scoring.contests.wording import format_choices
from scoring.models import Contest
from scoring.sheets.display.table_form import table_form


def list_parts(form: ListForm, listed: Iterable[str] = ()) -> dict[str, Any]:
    """`listed` are the names that the contest has already."""
    before, names = list(listed), [line.name for line in form.pasted.entrants]
    known = set(map(player_id, before))
    return {
        "pasted": form.pasted,
        "text": form.data["entrants"],
        "already": [name for name in names if player_id(name) in known],
        "lookalikes": [pair for pair in lookalikes([*before, *names]) if pair[1] in names],
    }


def settings_parts(form: SettingsForm, entrants: int) -> dict[str, Any]:
    draft = Contest(**form.plan_columns())
    plan = plan_of(draft, entrants)
    return {
        **table_form(form.data, 0, form.errors_by_place()),
        "formats": format_choices(plan, entrants, draft.target),
        "chosen_format": plan.format,
        "is_suggestion": not draft.format,
        "pool_sizes": POOL_SIZES,
        "pool_size": plan.pool_size or USUAL_POOL,
        "typed": form.data,
    }
