"""A language's rules, from its Markdown file in content/. docs/translating.md gives the conventions."""

import html
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from django.urls import reverse
from django.utils import translation
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from markdown import Markdown

from .examples import figures
from .pictures import picture

CONTENT = Path(__file__).parent / "content"
PICTURE = re.compile(r"<p>\[picture: ([\w-]+)\](.*?)</p>", re.DOTALL)
MENU = re.compile(r'(<h2 id="([\w-]+)") menu="([^"]+)"')
QUESTION = re.compile(r'<h3 id="(faq-[\w-]+)">(.*?)</h3>(.*?)(?=<h[23]|\Z)', re.DOTALL)
# A writer types ordinary spaces; those that must not end a line become no-break ones.
BREAKABLE = re.compile(r" (?=[:;!?»])|(?<=«) ")


class Question(NamedTuple):
    anchor: str
    question: str
    answer: str


@dataclass(frozen=True)
class RulesText:
    title: str
    subtitle: str
    description: str
    body: SafeString
    menu: list[tuple[str, str]]
    questions: list[Question]


def _plain(markup: str) -> str:
    return html.unescape(strip_tags(markup)).strip()


@cache
def rules_text(language: str) -> RulesText:
    source = (CONTENT / f"{language}.md").read_text(encoding="utf-8-sig")
    reader: Any = Markdown(extensions=["meta", "attr_list", "tables"], output_format="html")
    with translation.override(language):
        body = reader.convert(Template(source).substitute(figures(), calculator=reverse("calculator")))
        body = BREAKABLE.sub("\u00a0", body)
        body = PICTURE.sub(
            lambda found: f"<figure>{picture(found[1])}<figcaption>{found[2].strip()}</figcaption></figure>",
            body,
        )
    return RulesText(
        **{name: BREAKABLE.sub("\u00a0", " ".join(lines)) for name, lines in reader.Meta.items()},
        body=mark_safe(MENU.sub(r"\1", body)),
        menu=[(anchor, _plain(label)) for _tag, anchor, label in MENU.findall(body)],
        questions=[
            Question(anchor, _plain(asked), _plain(answer))
            for anchor, asked, answer in QUESTION.findall(body)
        ],
    )
