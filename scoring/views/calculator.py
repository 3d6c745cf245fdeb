"""The primiera calculator on its own. It needs no sheet and stores nothing."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.display.calculator import BestCardLists, GuideFrame
from scoring.display.component import sides_of
from scoring.display.points import sentences, why_no_primiera
from scoring.display.script_words import ScriptWords
from scoring.engine import COURT, Entry, HouseRules, check_best_cards, leader, primiera_total
from scoring.forms.hand import entry_field_names, read_entry
from scoring.forms.reader import Reader
from scoring.tables import MAX_SIDES, seat_names
from scoring.wording.games import GAME_WORDS, SCOPA, GameWords
from scoring.wording.problems import describe

COURTS = 3


def _too_many_courts(entry: Entry) -> bool:
    return any(column.count(COURT) > COURTS for column in zip(*entry.best, strict=True))


def _worked_out(
    reader: Reader, names: tuple[str, ...], rules: HouseRules, words: GameWords
) -> dict[str, Any]:
    """The answer for a browser without JavaScript."""
    entry = read_entry(reader, len(names)).completed(rules)
    errors = reader.messages + describe(check_best_cards(entry, rules), names, words).get("primiera", [])
    if _too_many_courts(entry):
        errors.append(_("A suit has only three court cards. Check the best cards."))
    if not errors and not entry.worked_out and "work_out" in reader.data:
        errors = [_("Give each side’s best card in every suit.")]
    if errors or not entry.worked_out:
        return {"error": " ".join(errors)}
    totals = [primiera_total(cards, rules) for cards in entry.best]
    verdict = why_no_primiera(entry, totals, names)
    if winner := leader(totals):
        verdict.append(
            words.guide.get("takes", _("The primiera goes to %(name)s.")) % {"name": names[winner - 1]}
        )
    return {"sums": list(zip(sides_of(names), totals, strict=True)), "verdict": sentences(verdict)}


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    data = {name: request.GET.getlist(name)[-1] for name in request.GET}
    reader = Reader(data)
    sides = reader.number("sides", 2, MAX_SIDES) or 2
    names, rules = seat_names([""] * sides), HouseRules(missing_suit_zero=reader.switch("missing_suit_zero"))
    values = tuple((name, data[name][:8]) for name in entry_field_names(sides) if name in data)
    game = GAME_WORDS.get(data.get("game", ""), SCOPA)
    words = game.with_best_cards if game.with_best_cards.sum_heading else SCOPA
    context = {
        "spoken_of": words,
        "side_counts": range(2, MAX_SIDES + 1),
        "rules": rules,
        "best_cards": [(side, BestCardLists.of(side.number, rules, values)) for side in sides_of(names)],
        "guide": GuideFrame(words),
        "words": ScriptWords("calculator", words),
        **_worked_out(reader, names, rules, words),
    }
    return render(request, "scoring/calculator.html", context)
