"""What a reader chooses once for a device: the language and the cards."""

from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from scoring.common.device import set_cookie
from scoring.common.wording.games import GAME_WORDS

SUIT_SIGNS = ("french", "italian", "spanish")


def card_names() -> dict[str, str]:
    return dict(zip(SUIT_SIGNS, (_("French cards"), _("Italian cards"), _("Spanish cards")), strict=True))


def cards_cookie(game: str) -> str:
    """A game that has a deck of its own keeps its own choice."""
    return f"suits_{game}" if game in GAME_WORDS and GAME_WORDS[game].suits else "suits"


def cards_for(request: HttpRequest, game: str) -> str:
    if (chosen := request.COOKIES.get(cards_cookie(game), "")) in SUIT_SIGNS:
        return chosen
    # Translators: the cards that your readers most likely hold: french, italian or spanish.
    return GAME_WORDS[game].suits or pgettext("the usual cards", "french")


def context(request: HttpRequest) -> dict[str, Any]:
    return {"language": get_language()}


def _go_on_with(request: HttpRequest, cookie: str, value: str) -> HttpResponse:
    place = request.GET.get("next", "")
    ours = place.startswith("/") and place.isprintable() and url_has_allowed_host_and_scheme(place, None)
    response = redirect(place if ours else "home")
    set_cookie(response, cookie, value, httponly=False)
    return response


@require_safe
@never_cache
def choose_language(request: HttpRequest, code: str) -> HttpResponse:
    if code not in dict(settings.LANGUAGES):
        raise Http404
    return _go_on_with(request, settings.LANGUAGE_COOKIE_NAME, code)


@require_safe
@never_cache
def choose_suits(request: HttpRequest, signs: str) -> HttpResponse:
    if signs not in SUIT_SIGNS:
        raise Http404
    return _go_on_with(request, cards_cookie(request.GET.get("game", "")), signs)
