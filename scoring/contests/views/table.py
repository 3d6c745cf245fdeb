"""A table's card, and the ways on from the sheet of its match."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.common import device
from scoring.common.database import snapshot
from scoring.common.http import from_htmx, see_other
from scoring.common.links import keyed_url, sheet_path
from scoring.common.refusals import Refusal
from scoring.contests.display.after_match import AfterMatch
from scoring.contests.display.lines import ContestPage
from scoring.contests.display.whereabouts import whereabouts
from scoring.contests.queries import open_card, polling, read_play
from scoring.contests.ways_back import held_key, undone_sheet
from scoring.models import Sheet, TableCard
from scoring.sheets.display.script_data import script_data
from scoring.sheets.queries import open_game, open_sheet

from .pages import live_page


@require_safe
@snapshot()
def card(request: HttpRequest, key: str) -> HttpResponse:
    """The way to the table's match, or what the table is waiting for."""
    table = open_card(key)
    contest = table.contest
    response: HttpResponse
    this_round = Sheet.objects.filter(match__contest=contest, match__round=contest.round)
    if not (sheet := this_round.filter(match__table=table.number).current()):
        with polling(from_htmx(request)):
            page = ContestPage(contest, read_play(contest), contest.viewing_key)
        response = live_page(request, "waiting", {"page": page, "table": table.number, "card_key": key})
    elif from_htmx(request):
        response = HttpResponse(headers={"HX-Redirect": sheet_path(sheet.scoring_key)})
    else:
        response = HttpResponseRedirect(sheet_path(sheet.scoring_key))
    device.remember_first(request, response, key, "cards")
    return response


@require_safe
@polling()
def after_match(request: HttpRequest, key: str) -> HttpResponse:
    """What a finished table's sheet asks for every five seconds."""
    game = open_game(key)
    if not (game.in_contest and game.in_contest.winner):
        return HttpResponse(status=204)
    part = AfterMatch.of(game, game.in_contest, device.recent_keys(request, "cards"))
    if request.GET.get("shown") == part.digest:
        return HttpResponse(status=204)
    return render(request, "contests/after_match.html", {"after_match": part})


def _own_card(request: HttpRequest, key: str, table: int | None = None) -> TableCard:
    """A card of this sheet's contest that the device has opened. A sheet's link alone leads no further."""
    cards = TableCard.objects.filter(key__in=device.recent_keys(request, "cards"))
    cards = cards.filter(contest__matches__sheets=open_sheet(key)).select_related("contest")
    if found := (cards.filter(number=table) if table else cards).first():
        return found
    raise Refusal("forbidden", _("For that, scan the card on your table with this phone."))


@require_safe
def to_the_contest(request: HttpRequest, key: str) -> HttpResponse:
    sheet = open_sheet(key)
    held = sheet.match and held_key(request, sheet.match.contest_id, key == sheet.scoring_key)
    return see_other(keyed_url("contest", held or _own_card(request, key).contest.viewing_key))


@require_safe
def to_next_match(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    """Redirect to the table's next match. It goes by id, so it never opens a match drawn in its place."""
    contest = _own_card(request, key).contest
    sheet = Sheet.objects.filter(match__contest=contest, match__round=contest.round, match__pk=pk)
    if not (found := sheet.current()) or not found.match:
        message = _("That match is no longer the one to play. Go back, or scan the table’s card.")
        raise Refusal("not-found", message)
    _own_card(request, key, found.match.table)
    return see_other(sheet_path(found.scoring_key))


@require_safe
@snapshot()
def undone(request: HttpRequest, key: str) -> HttpResponse:
    """Where a sheet's phones go once its round is undone. Its link opens the new match of the same two."""
    if not (old := undone_sheet(key)):
        raise Refusal("no-sheet")
    contest, can_score = old.contest, key == old.scoring_key
    with polling(from_htmx(request)):
        page = ContestPage(contest, read_play(contest), "")
    same_two = contest.matches.filter(round=old.round, first=old.first_id, second=old.second_id)
    again = Sheet.objects.filter(match__in=same_two).current() if contest.round == old.round else None
    card = contest.cards.filter(key__in=device.recent_keys(request, "cards"), number=old.table).first()
    sides = [page.play.by_id.get(side) for side in (old.first_id, old.second_id) if side]
    context = {
        "page": page,
        "old": old,
        "here": request.path,
        "is_redrawn": contest.round >= old.round,
        "sides": [whereabouts(page, side, old.table) for side in sides if side],
        "again": again,
        "can_score": can_score,
        "card": card,
        "contest_key": held_key(request, contest.pk, can_score) or (card and contest.viewing_key),
        "script_data": script_data("home"),
    }
    return live_page(request, "undone", context)
