"""The "Scopa!" button, and the answers to questions about scopas."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from itertools import chain

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scoring.engine import BY_FIELD
from scoring.forms.hand import LARGEST
from scoring.forms.reader import Reader
from scoring.queries.games import open_game
from scoring.refusals import Refusal
from scoring.two_scorers.scopa_totals import answer_scopas
from scoring.wording.problems import describe
from scoring.writes.taps import PostedTap, add_tap, take_back

from .access import posted, sheet_to_score
from .answers import to_the_sheet


def _one_id(reader: Reader, field: str) -> str:
    ids = reader.ids(field)
    if len(ids) != 1:
        reader.unreadable(field)
    return "".join(ids)


@require_POST
def add(request: HttpRequest, key: str) -> HttpResponse:
    sheet, reader = sheet_to_score(key, in_a_match=True), Reader(posted(request))
    scorer = reader.advisory_id("scorer")
    tap = PostedTap(
        uid=_one_id(reader, "tap"),
        side=reader.required_number("side", 1, sheet.seating.sides),
        serial=reader.required_number("serial", 1, LARGEST),
        device=scorer or reader.advisory_id("device"),
        age=reader.age() or timedelta(0),
        seen=frozenset(reader.advisory_ids("seen")) if "seen" in reader.data else None,
    )
    reader.finish()
    add_tap(key, tap)
    return to_the_sheet(request, key)


@contextmanager
def _in_words(key: str) -> Iterator[None]:
    """An answer may give a side more scopas than its pile can hold."""
    try:
        yield
    except Refusal as refusal:
        if "problems" not in refusal.details:
            raise
        game = open_game(key)
        errors = describe(refusal.details["problems"], game.names, game.words)
        raise Refusal("invalid", " ".join(chain(*errors.values())), errors=errors) from None


@require_POST
def answer(request: HttpRequest, key: str, uid: str) -> HttpResponse:
    sheet_to_score(key, in_a_match=True)
    reader = Reader(posted(request))
    reader.required_choice("answer", ["minus"])
    reader.finish()
    take_back(key, uid)
    return to_the_sheet(request, key)


@require_POST
def answer_in_totals(request: HttpRequest, key: str, serial: int, side: int, stamp: str) -> HttpResponse:
    sheet_to_score(key, in_a_match=True)
    reader = Reader(posted(request))
    total = reader.required_choice("total", (*range(BY_FIELD["scopas"].limit + 1), "next"))
    reader.finish()
    with _in_words(key):
        answer_scopas(key, serial, side, stamp, total if isinstance(total, int) else None)
    return to_the_sheet(request, key)
