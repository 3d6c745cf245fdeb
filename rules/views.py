"""Each game's rules, and its memo."""

import json
from contextlib import suppress
from urllib.parse import unquote

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls.converters import StringConverter
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.common.wording.games import GAME_WORDS
from scoring.common.wording.terms import HOUSE_RULES
from scoring.engine import GAMES, RULES_OF, HouseRules, Kind

from .text import rules_text

RULES_COOKIE = "rules_"
"""With a game's code, it names the cookie in which a sheet leaves its house rules."""


class GameConverter(StringConverter):
    regex = "|".join(GAMES)


def _structured_data(language: str, game: str) -> SafeString:
    """The rules' questions and answers as JSON-LD, for search engines."""
    questions = [
        {"@type": "Question", "name": question, "acceptedAnswer": {"@type": "Answer", "text": answer}}
        for _anchor, question, answer in rules_text(language, game).questions
    ]
    page = {"@context": "https://schema.org", "@type": "FAQPage", "inLanguage": language}
    return mark_safe(json.dumps(page | {"mainEntity": questions}, ensure_ascii=False).replace("<", "\\u003c"))


@require_safe
@cache_control(private=True, no_cache=True)
def rules_page(request: HttpRequest, game: str = "scopa") -> HttpResponse:
    language = get_language()
    context = {
        "spoken_of": GAME_WORDS[game],
        "games": GAME_WORDS.values(),
        "text": rules_text(language, game),
        "structured_data": _structured_data(language, game),
        "here": request.path,
        "table_rules": _read_rules(unquote(request.COOKIES.get(RULES_COOKIE + game, "")), game),
        "rules_cookie": RULES_COOKIE + game,
    }
    return render(request, "rules/rules.html", context)


def game_rules(request: HttpRequest, game: str) -> HttpResponse:
    return redirect("rules") if game == "scopa" else rules_page(request, game)


def _read_rules(code: str, game: str) -> HouseRules:
    with suppress(ValueError):
        if (rules := HouseRules.from_code(code)).game == game:
            return rules
    return HouseRules(game=game)


@require_safe
@cache_control(private=True, no_cache=True)
def memo(request: HttpRequest, game: str) -> HttpResponse:
    """The rules in one screen. It holds every house rule, so that one cached copy serves every sheet."""
    rules = _read_rules(request.GET.get("house_rules", ""), game)
    context = {
        "spoken_of": GAME_WORDS[game],
        "text": rules_text(get_language(), game),
        "house_rules": {rule: HOUSE_RULES[rule] for rule in RULES_OF[game]},
        "rules_cookie": RULES_COOKIE + game,
        "chosen": rules.chosen,
        "by_sum": any(point.kind is Kind.PRIMIERA for point in rules.points),
    }
    return render(request, "rules/memo.html", context)
