"""The "Scopa!" button."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scoring.forms.hand import LARGEST
from scoring.forms.problems import describe
from scoring.forms.reader import Reader
from scoring.loading import open_game
from scoring.refusals import Refusal
from scoring.writes.taps import ANSWERS, PostedTap, add_tap, answer_tap

from .access import posted, sheet_to_score, show_change

LONGEST_WAIT = 10**9


def _one_id(reader: Reader, field: str) -> str:
    ids = reader.ids(field)
    if len(ids) != 1:
        reader.unreadable(field)
    return "".join(ids)


@require_POST
def add(request: HttpRequest, key: str) -> HttpResponse:
    sheet, reader = sheet_to_score(key), Reader(posted(request))
    tap = PostedTap(
        uid=_one_id(reader, "tap"),
        side=reader.required_number("side", 1, sheet.seating.sides),
        serial=reader.required_number("serial", 1, LARGEST),
        device=_one_id(reader, "device") if reader.text("device") else "",
        age=timedelta(seconds=reader.number("age", 0, LONGEST_WAIT) or 0),
        seen=frozenset(reader.ids("seen")) if "seen" in reader.data else None,
    )
    reader.finish()
    add_tap(key, tap)
    return show_change(request, key)


@require_POST
def answer(request: HttpRequest, key: str, uid: str) -> HttpResponse:
    sheet_to_score(key)
    reader = Reader(posted(request))
    choice = reader.required_choice("answer", ANSWERS)
    reader.finish()
    try:
        answer_tap(key, uid, str(choice))
    except Refusal as refusal:
        reader.errors = describe(refusal.details.get("problems", ()), open_game(key).names)
        reader.finish()
        raise
    return show_change(request, key)
