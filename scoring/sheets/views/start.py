"""Starting a game, alone or in a series."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from scoring.common import device
from scoring.common.http import client_of, posted, see_other
from scoring.common.links import sheet_path
from scoring.common.refusals import invalid
from scoring.common.tables import seats_game
from scoring.common.times import GAP, moment
from scoring.joins import remember
from scoring.keys import first_key
from scoring.models import Sheet
from scoring.sheets.actions.starts import start_from, start_once
from scoring.sheets.forms.table import NewGameForm, sheet_fields

from .responses import new_sheet_made


def start_game(request: HttpRequest, make: Callable[[Sheet, str], Sheet], series: int = 0) -> HttpResponse:
    """Read the new-game form, and answer with its sheet. With a request id, it is made once."""
    form = NewGameForm(posted(request))
    sheet, so_far = form.sheet(), form.score_so_far()
    # Only a game that has waited on a phone has an `age`. It may be older than this rule, and have hands.
    if "age" not in form.data and not seats_game(sheet.table, sheet.rules.game):
        raise invalid({"table": [_("Scopone is played by four. Choose four players, or another game.")]})
    request_id, age = form.cleaned_data["request_id"], form.cleaned_data["age"]
    sheet.started_at = moment(age or timedelta(0))
    start = partial(start_from, partial(make, sheet, client_of(request)), so_far, age)
    if request_id:
        asked = {**sheet_fields(sheet), "first_dealer": sheet.first_dealer, "series": series}
        # The names as typed: a request from before a second Marco got a number must find its sheet.
        asked |= {field: name for field, name in form.cleaned_data.items() if field.startswith("player_")}
        asked |= so_far.to_fields() if so_far else {}
        if sheet.rules.game == "scopa":
            del asked["game"]  # A request from before there were other games must find its sheet.
        sheet.scoring_key = first_key(device.device_secret(request), request_id, asked)
        sheet = start_once(sheet.scoring_key, start)
    else:
        sheet = start()
    # Any other caller of htmx follows the redirect, and gets the sheet's page.
    from_outbox = request.headers.get("HX-Trigger") == "outbox"
    response = new_sheet_made(sheet) if from_outbox else see_other(sheet_path(sheet.scoring_key))
    if "table" not in request.COOKIES:  # The first game that this device starts. Its script ends the cookie.
        device.set_cookie(response, "first", sheet.uid.hex, httponly=False, age=GAP)
    remember_table(response, sheet)
    # Whoever starts a series holds it. A request sent again may find its game moved to somebody else's.
    is_own = sheet.series.sheets.count() == 1
    remember(request, sheet.scoring_key, *([sheet.series.scoring_key] if is_own else []))
    return response


def remember_table(response: HttpResponse, sheet: Sheet) -> None:
    device.remember_table(response, sheet_fields(sheet) | {"sheet": str(sheet.pk)})
