"""The rules page."""

import gzip
import json
from functools import cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_vary_headers
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from scoring.caches import MB, remembered

from .text import rules_text


@cache
def _structured_data(language: str) -> SafeString:
    questions = [
        {
            "@type": "Question",
            "name": each.question,
            "acceptedAnswer": {"@type": "Answer", "text": each.answer},
        }
        for each in rules_text(language).questions
    ]
    data = {
        "@context": "https://schema.org",
        "@type": "FAQPage",
        "inLanguage": language,
        "mainEntity": questions,
    }
    return mark_safe(json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"))


@remembered(4 * MB)
def _gzipped(page: bytes) -> bytes:
    """The page comes in a handful of variants, and compressing it costs more than all the rest."""
    return gzip.compress(page)


@require_safe
@cache_control(private=True, no_cache=True)
def rules_page(request: HttpRequest) -> HttpResponse:
    language = get_language()
    context = {
        "text": rules_text(language),
        "structured_data": _structured_data(language),
        "here": request.path,
    }
    response = render(request, "rules/rules.html", context)
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        response.content = _gzipped(response.content)
        response["Content-Encoding"] = "gzip"
    patch_vary_headers(response, ["Accept-Encoding"])
    return response
