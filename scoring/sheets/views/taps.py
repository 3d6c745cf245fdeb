"""The "Scopa!" button, and the answers to questions about scopas."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scoring.common.http import posted
from scoring.sheets.actions.corrections import answer_scopas
from scoring.sheets.actions.taps import add_tap, take_back
from scoring.sheets.forms.taps import TakeBackForm, TapForm, TotalForm
from scoring.sheets.rights import sheet_to_score

from .responses import to_the_sheet


@require_POST
def add(request: HttpRequest, key: str) -> HttpResponse:
    sheet = sheet_to_score(key, in_a_match=True)
    add_tap(key, **TapForm(posted(request), sheet.seating.sides).arguments())
    return to_the_sheet(request, key)


@require_POST
def answer(request: HttpRequest, key: str, uid: str) -> HttpResponse:
    sheet_to_score(key, in_a_match=True)
    TakeBackForm(posted(request)).accepted()
    take_back(key, uid)
    return to_the_sheet(request, key)


@require_POST
def answer_in_totals(request: HttpRequest, key: str, serial: int, side: int, stamp: str) -> HttpResponse:
    sheet_to_score(key, in_a_match=True)
    total = TotalForm(posted(request)).accepted()["total"]
    answer_scopas(key, serial, side, stamp, total if isinstance(total, int) else None)
    return to_the_sheet(request, key)
