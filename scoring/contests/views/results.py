"""A contest's results: entering one at the desk, the way to a match's sheet, and the exports."""

from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from scoring.common.database import snapshot
from scoring.common.downloads import chosen_separator, download
from scoring.common.http import form_again, posted, see_other
from scoring.common.links import keyed_url, sheet_path
from scoring.common.refusals import Refusal
from scoring.contests.actions.results import enter_result, no_match
from scoring.contests.display.lines import MatchLine
from scoring.contests.files import contest_csv, contest_json
from scoring.contests.forms import ResultForm
from scoring.contests.queries import open_contest, read_play
from scoring.engine import HouseRules
from scoring.models import Contest, Sheet

from .pages import organisers_page

TEMPLATE = "contests/match.html"


class UnlikelyResult(Refusal):
    def __init__(self, question: str, score: str) -> None:
        super().__init__("other-result", question, {"points": [question]})
        self.score = score


def _context(key: str, pk: int) -> dict[str, Any]:
    page = organisers_page(key)
    match = next((each for each in page.play.matches if each.id == pk and each.table), None)
    if not match:
        raise no_match()
    totals = match.totals if match.has_score and match.winner else ("", "")
    typed = {f"points_{side}": total for side, total in enumerate(totals, 1)}
    return {"page": page, "match": match, "line": MatchLine.of(page.play, match), "typed": typed}


def _ask_if_unlikely(form: ResultForm, contest: Contest) -> None:
    """Only the page posts `agreed`: blank at first, and then the score that the organiser has confirmed."""
    doubt = form.doubt(HouseRules.from_code(contest.house_rules).lead)
    if not doubt or "agreed" not in form.data:
        return
    score = "{points_1}–{points_2}".format_map(form.cleaned_data)
    if form.data["agreed"] != score:
        question = f"{doubt} " + _("Did it really end %(score)s?") % {"score": score}
        raise UnlikelyResult(question, score)


@require_http_methods(["GET", "HEAD", "POST"])
def result(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    context = _context(key, pk)
    if request.method != "POST":
        return render(request, TEMPLATE, context | {"errors": {}})
    try:
        form = ResultForm(posted(request), context["match"])
        given = form.accepted()
        _ask_if_unlikely(form, context["page"].contest)
        enter_result(key, pk, **given)
    except Refusal as refusal:
        context["typed"] = posted(request)
        context["score"] = refusal.score if isinstance(refusal, UnlikelyResult) else None
        context["flash"] = "" if "points" in refusal.errors else refusal.message
        return form_again(request, refusal, TEMPLATE, context)
    is_earlier = context["match"].round < context["page"].play.round
    return see_other(keyed_url("contest-results" if is_earlier else "contest", key))


@require_safe
def sheet(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    """Redirect to a match's sheet, with the rights of the contest's link."""
    contest = open_contest(key)
    found = Sheet.objects.filter(match__contest=contest, match__pk=pk).current()
    if not found:
        raise no_match()
    return see_other(sheet_path(found.scoring_key if key == contest.organiser_key else found.viewing_key))


@require_safe
@snapshot()
def export(request: HttpRequest, key: str, extension: str) -> HttpResponseBase:
    contest = open_contest(key)
    play, separator = read_play(contest), chosen_separator(request)
    parts = contest_json(contest, play) if extension == "json" else [contest_csv(play, separator)]
    return download(parts, [_("Contest"), contest.title], extension)
