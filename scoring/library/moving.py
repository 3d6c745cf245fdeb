"""Moving a game to another series that this device holds."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from scoring.common.forms import Form, NumberField
from scoring.common.http import form_again, posted, see_other
from scoring.common.links import keyed_url
from scoring.common.refusals import Refusal
from scoring.common.times import reader_zone, shown
from scoring.models import Sheet
from scoring.series.actions.move import move_game
from scoring.sheets.rights import open_as, series_to_change

from .devices import held_series, remember
from .regulars import regulars_of


class MoveForm(Form):
    to = NumberField(1, 2**63 - 1, required=True, error_messages={"required": _("Choose a group.")})


def _page(request: HttpRequest, sheet: Sheet, refusal: Refusal | None = None) -> HttpResponse:
    """The series that know the game's players come first."""
    others = regulars_of(held_series(request).exclude(pk=sheet.series_id))
    others.sort(key=lambda each: not each.knows(sheet.players))
    context = {
        "game": open_as(request, sheet.scoring_key),
        "here": keyed_url("move-game", sheet.scoring_key),
        "others": [(each, shown(each.series.changed_at, reader_zone(request))) for each in others],
    }
    if refusal:
        return form_again(request, refusal, "library/move.html", context, hidden={"to"})
    return render(request, "library/move.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def move(request: HttpRequest, key: str) -> HttpResponse:
    sheet = series_to_change(request, key)
    if request.method != "POST":
        return _page(request, sheet)
    try:
        chosen = held_series(request).filter(pk=MoveForm(posted(request)).accepted()["to"])
        if not (target := chosen.filter(sheets__match=None).first()):
            raise Refusal("forbidden", str(_("Choose a group whose games this phone keeps.")))
        move_game(sheet, target)
    except Refusal as refusal:
        return _page(request, sheet, refusal)
    remember(request, key)
    return see_other(keyed_url("series", key))
