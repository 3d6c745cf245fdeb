"""The primiera calculator on its own. It needs no sheet and stores nothing."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from scoring.common.forms import Form, NumberField, SwitchField
from scoring.common.html import sides_of
from scoring.common.refusals import invalid
from scoring.common.tables import MAX_SIDES, seat_names
from scoring.common.wording.games import GAME_WORDS, SCOPA, GameWords
from scoring.common.wording.problems import describe
from scoring.engine import COURT, Entry, HouseRules, check_best_cards, leader, primiera_total
from scoring.sheets.display.guide import best_card_choices, guide_rules
from scoring.sheets.display.points import sentences, why_no_primiera
from scoring.sheets.display.script_data import script_data
from scoring.sheets.forms.hand import EntryForm

COURTS = 3


class OptionsForm(Form):
    sides = NumberField(2, MAX_SIDES)
    missing_suit_zero = SwitchField()


def _too_many_courts(entry: Entry) -> bool:
    return any(column.count(COURT) > COURTS for column in zip(*entry.best, strict=True))


def _worked_out(
    data: dict[str, str], names: tuple[str, ...], rules: HouseRules, words: GameWords
) -> dict[str, Any]:
    """The answer for a browser without JavaScript."""
    form = EntryForm(data, len(names))
    if not form.is_valid():
        return {"error": invalid(form.errors_by_place()).message}
    entry = form.entry().completed(rules)
    errors = describe(check_best_cards(entry, rules), names, words).get("primiera", [])
    if _too_many_courts(entry):
        errors.append(_("A suit has only three court cards. Check the best cards."))
    if not errors and not entry.worked_out and "work_out" in data:
        errors = [_("Give each side’s best card in every suit.")]
    if errors or not entry.worked_out:
        return {"error": " ".join(errors)}
    totals = [primiera_total(cards, rules) for cards in entry.best]
    verdict = why_no_primiera(entry, totals, names)
    if winner := leader(totals):
        sentence = words.guide.get("takes", _("The primiera goes to %(name)s."))
        verdict.append(sentence % {"name": names[winner - 1]})
    return {"sums": list(zip(sides_of(names), totals, strict=True)), "verdict": sentences(verdict)}


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    data = {name: request.GET.getlist(name)[-1] for name in request.GET}
    options = OptionsForm(data)
    options.is_valid()  # What cannot be read of an address is left out.
    sides = options.cleaned_data.get("sides") or 2
    rules = HouseRules(missing_suit_zero=options.cleaned_data.get("missing_suit_zero", False))
    names = seat_names([""] * sides)
    game = GAME_WORDS.get(data.get("game", ""), SCOPA)
    words = game.with_best_cards if game.with_best_cards.sum_heading else SCOPA
    context = {
        "spoken_of": words,
        "side_counts": range(2, MAX_SIDES + 1),
        "rules": rules,
        "sides": sides_of(names),
        "best_cards": best_card_choices(rules),
        "guide_rules": guide_rules(words),
        "script_data": script_data("calculator", words),
        **_worked_out(data, names, rules, words),
    }
    return render(request, "sheets/calculator.html", context)
