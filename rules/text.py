"""A language's rules, from its Markdown file in content/. docs/translating.md gives the conventions."""

import html
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe
from markdown import Markdown

from scoring.common.wording.games import GAME_WORDS
from scoring.engine import GAMES

from .examples import figures
from .pictures import picture

CONTENT = Path(__file__).parent / "content"
PICTURE = re.compile(r"<p>\[picture: ([\w-]+)\](.*?)</p>", re.DOTALL)
MENU = re.compile(r'(<h2 id="([\w-]+)") menu="([^"]+)"')
QUESTION = re.compile(r'<h3 id="(faq-[\w-]+)">(.*?)</h3>(.*?)(?=<h[23]|\Z)', re.DOTALL)
FOLD = re.compile(r'(<h[23](?: class="fold"| id="faq-)[^>]*>.*?</h[23]>)(.*?)(?=<h[23]|\Z)', re.DOTALL)
AUDIENCE = re.compile(r"\[only: ([a-z ]+)\]|\[all\]")
MEMO = "\n[memo]\n"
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
    memo: str = ""


def _plain(markup: str) -> str:
    return html.unescape(strip_tags(markup)).strip()


def _for_game(source: str, game: str) -> str:
    """The lines after `[only: …]` are for the games that it names, and those after `[all]` for every game."""
    kept, wanted = [], True
    for line in source.splitlines():
        if mark := AUDIENCE.fullmatch(line.strip()):
            wanted = not mark[1] or game in mark[1].split()
        elif wanted:
            kept.append(line)
    return "\n".join(kept)


def _substitutes(game: str) -> dict[str, object]:
    words = GAME_WORDS[game]
    calculator = reverse("calculator") + ("" if game == "scopa" else f"?game={game}")
    return {
        **figures(),
        **{f"{other}_rules": reverse("game-rules", args=[other]) for other in GAMES},
        "calculator": calculator,
        "game": words.name,
        "sweep": words.sweep,
        "target": GAMES[game],
        "coins": render_to_string("rules/pictures/coins.html", {"game": game}).strip(),
    }


def _as_html(reader: Markdown, source: str, game: str) -> str:
    def figure(found: re.Match[str]) -> str:
        caption = f"<figcaption>{found[2].strip()}</figcaption>" if found[2].strip() else ""
        return f"<figure>{picture(found[1], game)}{caption}</figure>"

    markup = reader.convert(Template(source).substitute(_substitutes(game)))
    return PICTURE.sub(figure, BREAKABLE.sub("\u00a0", markup))


@cache
def rules_text(language: str, game: str = "scopa") -> RulesText:
    source = (CONTENT / f"{language}.md").read_text(encoding="utf-8-sig")
    lesson, _, memo = _for_game(source, game).partition(MEMO)
    reader: Any = Markdown(extensions=["meta", "attr_list", "tables"], output_format="html")
    with translation.override(language):
        body = _as_html(reader, lesson, game)
        memo = _as_html(Markdown(extensions=["attr_list"], output_format="html"), memo, game)
    return RulesText(
        **{name: BREAKABLE.sub("\u00a0", " ".join(lines)) for name, lines in reader.Meta.items()},
        body=mark_safe(FOLD.sub(r"<details><summary>\1</summary>\2</details>", MENU.sub(r"\1", body))),
        memo=mark_safe(memo),
        menu=[(anchor, _plain(label)) for _tag, anchor, label in MENU.findall(body)],
        questions=[
            Question(anchor, _plain(asked), _plain(answer))
            for anchor, asked, answer in QUESTION.findall(body)
        ],
    )
